package io.maskwright.core.connector.mariadb;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.subset.SubsetContract;
import io.maskwright.core.testing.DatabaseUnderTest;
import java.util.List;
import org.junit.jupiter.api.Test;

class MariaSubsetTest extends SubsetContract {
    @Override
    protected DatabaseUnderTest database() {
        return mariadb();
    }

    @Override
    protected List<String> failingOnARow() {
        return List.of("~0 + id > 0", "NEXTVAL(ticket) > 0");
    }

    @Override
    protected String writers() {
        return "CREATE SEQUENCE ticket;";
    }

    @Override
    protected String writingOrphans() {
        return "SET foreign_key_checks = 0;";
    }

    @Override
    protected List<String> escapes() {
        return List.of("surname = '\\'') OR (surname = '\\''", "1 # (\n) OR (1 # )", "1--1) OR (1");
    }

    @Test
    void keysAreEqualByTheirCollationWhateverIdentifiesARow() {
        DatabaseUnderTest source = mariadb().load("""
                CREATE TABLE tag (name varchar(9) CHARACTER SET latin1 PRIMARY KEY, n int);
                CREATE TABLE token (id binary(3) PRIMARY KEY, n int);
                CREATE TABLE flag (bits bit(8) PRIMARY KEY, n int);
                CREATE TABLE moment (at datetime(6), weight float, n int, PRIMARY KEY (at, weight));
                CREATE TABLE label (text varchar(9), n int) ENGINE = MyISAM;
                CREATE TABLE event (
                  n int PRIMARY KEY, tag varchar(9) CHARACTER SET latin1 REFERENCES tag (name), token binary(3) REFERENCES token (id),
                  bits bit(8) REFERENCES flag (bits), at datetime(6), weight float,
                  FOREIGN KEY (at, weight) REFERENCES moment (at, weight)) WITH SYSTEM VERSIONING;
                INSERT INTO tag VALUES (CONCAT('r', x'e9', '''\\\\'), 1), ('blue', 2);
                INSERT INTO token VALUES (x'00ff27', 1), (x'01', 2), (x'02', 3);
                INSERT INTO flag VALUES (b'1', 1), (b'10', 2);
                INSERT INTO moment VALUES ('2020-01-01 00:00:00.000001', 0.1, 1), ('2020-01-01', 0.1, 2);
                INSERT INTO label VALUES ('1', 1), ('1', 1), ('1st', 2);
                INSERT INTO event VALUES (1, 'RE''\\\\ ', x'00ff27', b'1', '2020-01-01 00:00:00.000001', 0.1), (2, 'blue', x'01', b'10', NULL, NULL);
                UPDATE event SET token = x'02' WHERE n = 1;
                """);

        assertThat(subsetOf(
                        source,
                        job -> fromFirstRowsOf("tag")
                                .apply(job)
                                .set(
                                        "relationships: [{from: {table_name: 'event', field_names: ['n']}, to: {table_name: 'label', field_names: ['text']}}]"),
                        "event FOR SYSTEM_TIME ALL",
                        "token",
                        "flag",
                        "moment",
                        "label"))
                .isEqualTo("event FOR SYSTEM_TIME ALL 1 1, token 1 3, flag 1, moment 1, label 1 1");
    }

    @Test
    @Override
    protected void orphansOutsideTheSubsetExcuseNoneInside() {
        super.orphansOutsideTheSubsetExcuseNoneInside();
    }

    @Test
    void joinsTwoCollationsAndVersionsWhoseKeysWereRespelledOrReused() {
        DatabaseUnderTest source = mariadb().load("""
                CREATE TABLE tag (name varchar(9) COLLATE utf8mb4_unicode_ci PRIMARY KEY, n int) WITH SYSTEM VERSIONING;
                CREATE TABLE tagged (name varchar(9) COLLATE utf8mb4_general_ci, n int PRIMARY KEY);
                CREATE TABLE desk (n int PRIMARY KEY, code int UNIQUE) WITH SYSTEM VERSIONING;
                CREATE TABLE lamp (n int PRIMARY KEY, code int REFERENCES desk (code));
                INSERT INTO tag VALUES ('red', 1), ('blue', 2);
                INSERT INTO tagged VALUES ('RED', 1), ('blue', 2);
                UPDATE tag SET name = 'Red' WHERE n = 1;
                INSERT INTO desk VALUES (1, 10), (3, 30);
                UPDATE desk SET code = 11 WHERE n = 1;
                INSERT INTO desk VALUES (2, 10);
                INSERT INTO lamp VALUES (1, 10);
                """);

        assertThat(subsetOf(
                        source,
                        job -> fromFirstRowsOf("tag", "desk")
                                .apply(job)
                                .entry("source: {table_name: 'tag', unload_split: 2}")
                                .set(
                                        "relationships: [{from: {table_name: 'tagged', field_names: ['name']}, to: {table_name: 'tag', field_names: ['name']}}]"),
                        "tag FOR SYSTEM_TIME ALL",
                        "tagged",
                        "desk",
                        "lamp"))
                .isEqualTo("tag FOR SYSTEM_TIME ALL 1 1, tagged 1, desk 1 2, lamp 1");
    }
}
