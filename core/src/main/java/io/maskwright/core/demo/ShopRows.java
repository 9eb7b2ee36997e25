package io.maskwright.core.demo;

import io.maskwright.core.demo.Inventor.Person;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** Fills the sample's tables. */
final class ShopRows {
    private static final int EMPLOYEES = 120;
    private static final int MANAGERS = 8;
    private static final int PRODUCTS = 400;
    private static final List<String> TIERS = List.of("standard", "standard", "standard", "silver", "silver", "gold");
    private static final List<String> STATUSES = List.of("open", "shipped", "delivered", "delivered", "delivered");

    private final Connection connection;
    private final Inventor invent = new Inventor();
    private final int[] priceCents = new int[PRODUCTS + 1];

    ShopRows(Connection connection) {
        this.connection = connection;
    }

    void write(int customerCount) throws SQLException {
        employees();
        products();
        try (Inserter customers = new Inserter(connection, "customers", 11);
                Inserter addresses = new Inserter(connection, "addresses", 6);
                Inserter subscriptions = new Inserter(connection, "subscriptions", 3);
                Inserter orders = new Inserter(connection, "orders", 7);
                Inserter lines = new Inserter(connection, "order_lines", 5);
                Inserter payments = new Inserter(connection, "payments", 5)) {
            for (int id = 1; id <= customerCount; id++) {
                Person person = invent.person(id);
                customer(customers, person);
                address(addresses, person, "home");
                if (invent.chance(25)) {
                    address(addresses, person, "work");
                }
                if (invent.chance(40)) {
                    subscriptions.add(subscriptions.nextId(), person.email(), invent.oneOf(Words.TOPICS));
                }
                String card = invent.cardNumber();
                for (int left = invent.between(0, 6); left > 0; left--) {
                    order(orders, lines, payments, person, card);
                }
            }
        }
    }

    private void employees() throws SQLException {
        try (Inserter employees = new Inserter(connection, "employees", 8)) {
            for (int id = 1; id <= EMPLOYEES; id++) {
                Person person = invent.person(id);
                employees.add(
                        id,
                        id == 1 ? null : invent.between(1, Math.min(id - 1, MANAGERS)),
                        person.fullName(),
                        person.email().replace("@", "@staff."),
                        invent.ssn(id),
                        invent.iban(),
                        invent.date(1962, 2002),
                        invent.oneOf(Words.DEPARTMENTS));
            }
        }
    }

    private void products() throws SQLException {
        try (Inserter products = new Inserter(connection, "products", 4)) {
            for (int id = 1; id <= PRODUCTS; id++) {
                priceCents[id] = invent.between(4, 180) * 100 - 1;
                String title = invent.oneOf(Words.MATERIALS) + " " + invent.oneOf(Words.GOODS);
                products.add(id, "HG-" + (1000 + id), title, priceCents[id]);
            }
        }
    }

    private void customer(Inserter customers, Person person) throws SQLException {
        String phone = invent.chance(92) ? invent.phone() : null;
        // The first rows are those that the demo shows.
        boolean shown = person.id() <= 2;
        customers.add(
                person.id(),
                person.firstName(),
                person.lastName(),
                person.email(),
                phone,
                invent.chance(95) ? invent.date(1945, 2004) : null,
                invent.loyaltyNumber(person.id()),
                invent.chance(70) ? invent.oneOf(Words.PETS) : null,
                invent.oneOf(TIERS),
                shown || invent.chance(20) ? invent.contactDocument(person) : null,
                shown || invent.chance(20) ? invent.accountNote(person, phone) : null);
    }

    private void address(Inserter addresses, Person person, String kind) throws SQLException {
        addresses.add(addresses.nextId(), person.id(), kind, invent.street(), invent.city(), invent.digits(5));
    }

    private void order(Inserter orders, Inserter lines, Inserter payments, Person person, String card)
            throws SQLException {
        int id = orders.nextId();
        int totalCents = 0;
        int lineCount = invent.chance(10) ? invent.between(4, 5) : invent.between(1, 3);
        for (int line = 1; line <= lineCount; line++) {
            int product = invent.between(1, PRODUCTS);
            int quantity = invent.between(1, 3);
            lines.add(id, line, product, quantity, priceCents[product]);
            totalCents += quantity * priceCents[product];
        }
        String status = invent.oneOf(STATUSES);
        String note = invent.chance(15) ? invent.deliveryNote(person) : null;
        orders.add(id, person.id(), invent.between(1, EMPLOYEES), invent.date(2021, 2024), status, totalCents, note);
        if (!status.equals("open")) {
            payments.add(payments.nextId(), id, person.fullName(), card, totalCents);
        }
    }
}
