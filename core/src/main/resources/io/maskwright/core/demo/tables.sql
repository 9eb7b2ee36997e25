CREATE TABLE employees (
    id INTEGER PRIMARY KEY,
    manager_id INTEGER REFERENCES employees (id),
    full_name TEXT NOT NULL,
    email TEXT NOT NULL UNIQUE,
    ssn TEXT NOT NULL UNIQUE,
    iban TEXT NOT NULL,
    born_on DATE NOT NULL,
    department TEXT NOT NULL
);

CREATE TABLE customers (
    id INTEGER PRIMARY KEY,
    first_name TEXT NOT NULL,
    last_name TEXT NOT NULL,
    email TEXT NOT NULL UNIQUE,
    phone TEXT,
    born_on DATE,
    loyalty_number TEXT NOT NULL UNIQUE,
    security_answer TEXT,
    tier TEXT NOT NULL CHECK (tier IN ('standard', 'silver', 'gold')),
    details JSON CHECK (details IS NULL OR json_valid(details)),
    notes TEXT
);

CREATE TABLE addresses (
    id INTEGER PRIMARY KEY,
    customer_id INTEGER NOT NULL REFERENCES customers (id),
    kind TEXT NOT NULL CHECK (kind IN ('home', 'work')),
    street TEXT NOT NULL,
    city TEXT NOT NULL,
    postal_code TEXT NOT NULL
);

CREATE TABLE subscriptions (
    id INTEGER PRIMARY KEY,
    customer_email TEXT NOT NULL REFERENCES customers (email),
    topic TEXT NOT NULL
);

CREATE TABLE products (
    id INTEGER PRIMARY KEY,
    sku TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    price_cents INTEGER NOT NULL CHECK (price_cents > 0)
);

CREATE TABLE orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    customer_id INTEGER NOT NULL REFERENCES customers (id),
    employee_id INTEGER NOT NULL REFERENCES employees (id),
    ordered_on DATE NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'shipped', 'delivered')),
    total_cents INTEGER NOT NULL,
    delivery_note TEXT
);

CREATE TABLE order_lines (
    order_id INTEGER NOT NULL REFERENCES orders (id),
    line_number INTEGER NOT NULL,
    product_id INTEGER NOT NULL REFERENCES products (id),
    quantity INTEGER NOT NULL CHECK (quantity > 0),
    price_cents INTEGER NOT NULL,
    PRIMARY KEY (order_id, line_number)
);

CREATE TABLE payments (
    id INTEGER PRIMARY KEY,
    order_id INTEGER NOT NULL REFERENCES orders (id),
    card_holder TEXT NOT NULL,
    card_number TEXT NOT NULL,
    amount_cents INTEGER NOT NULL
);
