CREATE INDEX customers_by_name ON customers (last_name, first_name);
CREATE INDEX addresses_by_customer ON addresses (customer_id);
CREATE INDEX subscriptions_by_email ON subscriptions (customer_email);
CREATE INDEX orders_by_customer ON orders (customer_id);
CREATE INDEX payments_by_order ON payments (order_id);

CREATE VIEW customer_spending AS
SELECT c.id, c.first_name, c.last_name, count(o.id) AS orders, coalesce(sum(o.total_cents), 0) AS total_cents
FROM customers c LEFT JOIN orders o ON o.customer_id = c.id
GROUP BY c.id;

CREATE TRIGGER add_line_to_total AFTER INSERT ON order_lines
BEGIN
    UPDATE orders SET total_cents = total_cents + NEW.quantity * NEW.price_cents WHERE id = NEW.order_id;
END;
