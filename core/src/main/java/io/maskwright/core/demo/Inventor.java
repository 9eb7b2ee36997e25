package io.maskwright.core.demo;

import java.math.BigInteger;
import java.text.Normalizer;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Invents personal data that is valid in form, from a fixed seed. */
final class Inventor {
    private static final long SEED = 17;
    private static final List<String> DOMAINS = List.of("example.com", "example.net", "example.org");
    private static final List<String> CARD_PREFIXES = List.of("4", "4", "51", "53", "55");
    private static final List<String> AREA_CODES = List.of("206", "212", "303", "312", "404", "415", "512", "617");
    private static final Pattern NOT_IN_MAILBOX = Pattern.compile("[^a-z.]");

    /** The letters of "DE" as the digits that an IBAN's check uses. */
    private static final String GERMANY = "1314";

    private final Random random = new Random(SEED);

    record Person(int id, String firstName, String lastName, String email) {
        String fullName() {
            return firstName + " " + lastName;
        }
    }

    /** The id makes the email unique. */
    Person person(int id) {
        String first = oneOf(Words.FIRST_NAMES);
        String last = oneOf(Words.LAST_NAMES);
        String letters = Normalizer.normalize(first + "." + last, Normalizer.Form.NFD);
        String mailbox =
                NOT_IN_MAILBOX.matcher(letters.toLowerCase(Locale.ROOT)).replaceAll("");
        return new Person(id, first, last, mailbox + id + "@" + oneOf(DOMAINS));
    }

    /** 555-0100 to 555-0199 are set aside for fiction. */
    String phone() {
        return "(" + oneOf(AREA_CODES) + ") 555-01" + digits(2);
    }

    String street() {
        return between(1, 2400) + " " + oneOf(Words.PLACE_STEMS) + " " + oneOf(Words.STREET_KINDS);
    }

    String city() {
        return oneOf(Words.PLACE_STEMS) + oneOf(Words.TOWN_ENDINGS);
    }

    String deliveryNote(Person person) {
        return oneOf(Words.DELIVERY_WISHES) + " Ask for " + person.firstName() + " on " + phone() + ".";
    }

    /** A relative's details, as JSON. */
    String contactDocument(Person person) {
        String relative = oneOf(Words.FIRST_NAMES.stream()
                .filter(name -> !name.equals(person.firstName()))
                .toList());
        return "{\"next_of_kin\": \"" + relative + " " + person.lastName() + "\", \"phone\": \"" + phone()
                + "\", \"verified\": " + chance(70) + "}";
    }

    String accountNote(Person person, @Nullable String phone) {
        return person.fullName() + " " + oneOf(Words.REQUESTS)
                + (phone == null || chance(30) ? " Write to " + person.email() : " Call " + phone) + ".";
    }

    String loyaltyNumber(int id) {
        return "" + (char) between('A', 'Z') + (char) between('A', 'Z') + "-" + (100_000 + id) + digits(2);
    }

    /** Unique for ids up to 9,000, with an area below the unassigned 666. */
    String ssn(int id) {
        return between(101, 665) + "-" + between(10, 99) + "-" + (1000 + id * 3571 % 9000);
    }

    String cardNumber() {
        String prefix = oneOf(CARD_PREFIXES);
        String body = prefix + digits(15 - prefix.length());
        int sum = 0;
        for (int i = 0; i < body.length(); i++) {
            int weighted = (body.charAt(i) - '0') * (i % 2 == 0 ? 2 : 1);
            sum += weighted / 10 + weighted % 10;
        }
        return body + (10 - sum % 10) % 10;
    }

    String iban() {
        String account = between(1, 8) + digits(17);
        int check = 98
                - new BigInteger(account + GERMANY + "00")
                        .mod(BigInteger.valueOf(97))
                        .intValue();
        return "DE" + check / 10 + check % 10 + account;
    }

    String date(int firstYear, int lastYear) {
        return LocalDate.ofYearDay(between(firstYear, lastYear), between(1, 365))
                .toString();
    }

    String digits(int count) {
        char[] digits = new char[count];
        for (int i = 0; i < count; i++) {
            digits[i] = (char) between('0', '9');
        }
        return new String(digits);
    }

    int between(int lowest, int highest) {
        return lowest + random.nextInt(highest - lowest + 1);
    }

    boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    String oneOf(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
