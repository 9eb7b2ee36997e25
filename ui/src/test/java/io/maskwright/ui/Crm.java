package io.maskwright.ui;

import io.maskwright.core.testing.PostgresDatabaseUnderTest;
import io.maskwright.core.testing.PostgresServer;

/** A small PostgreSQL database of invented customers. */
final class Crm {
    static final String SCRIPT = """
            CREATE TABLE customer (
                id int PRIMARY KEY, first_name text NOT NULL, last_name text NOT NULL, email text UNIQUE, phone text,
                birth_date date, loyalty_points int);
            CREATE TABLE product (id int PRIMARY KEY, sku text, price numeric);
            CREATE TABLE purchase (
                id int PRIMARY KEY, customer_id int REFERENCES customer, product_id int REFERENCES product, quantity int);
            CREATE TABLE audit_event (id int PRIMARY KEY, level int);
            INSERT INTO customer
            SELECT n, (ARRAY['Maria', 'James', 'Sofia', 'David'])[n %% 4 + 1], (ARRAY['Smith', 'Garcia', 'Miller'])[n %% 3 + 1],
                   'customer' || n || '@real.test', '+1 415 555 ' || lpad((n %% 10000)::text, 4, '0'), date '1960-01-01' + n %% 15000, n %% 90
            FROM generate_series(1, %1$d) n;
            INSERT INTO product SELECT n, 'SKU-' || n, n * 1.5 FROM generate_series(1, 40) n;
            INSERT INTO purchase SELECT n, n %% %1$d + 1, n %% 40 + 1, n %% 5 + 1 FROM generate_series(1, 3 * %1$d) n;
            INSERT INTO audit_event SELECT n, n %% 3 FROM generate_series(1, 25) n;
            ANALYZE;
            """;

    private Crm() {}

    static PostgresDatabaseUnderTest source(String name, int customers) {
        return empty(name).load(SCRIPT.formatted(customers));
    }

    static PostgresDatabaseUnderTest empty(String name) {
        PostgresServer.shared().admin("postgres", "CREATE DATABASE " + name + " OWNER steward");
        return new PostgresDatabaseUnderTest(PostgresServer.shared(), name);
    }
}
