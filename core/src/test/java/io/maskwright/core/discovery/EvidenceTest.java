package io.maskwright.core.discovery;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.testing.DatabaseTest;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each kind of evidence on the smallest table that shows it. The last column is the one that is judged. */
class EvidenceTest extends DatabaseTest {
    private static final String FIRST = "Anna,Peter,Maria,David,Laura";
    private static final String LAST = "Smith,Miller,Garcia,Jones,Wilson";
    private static final String RARE = "Quorle,Vantry,Oxbry,Plimt,Zarnow";
    private static final String MAIL = "aquorle@x.org,bvantry@x.org,coxbry@x.org,dplimt@x.org,ezarnow@x.org";
    private static final String IDS = "c0=2,3,4,5,6; ";
    private static final String PEOPLE = IDS + "c1=" + FIRST + "; c2=" + LAST + "; ";
    private static final String STREETS = "Elm Street,Mill Road,High Street,Oak Avenue,Kings Road";
    private static final String PROSE = " works on two days of each week since the long illness of last year";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CUSTOMER_NUM | t | loyalty_code=LX10021,LX10022",
                "TELEPHONE_NO | client | TLPHN=5550101,5550102",
                "LAST_NAME | etudiant | numqzx=2,3,4,5,6; optqzx=a,b,c,d,e; nomqzx=" + LAST,
                "LAST_NAME | t | first_name=" + FIRST + "; vezeteknev=" + RARE,
                "ADDRESS | postal_address | street=" + STREETS,
                "FULL_NAME | job_application | email=a@x.org,b@x.org; name=Anna Smith,Peter Jones",
                "LAST_NAME | t | " + IDS + "c1=" + MAIL + "; c2=7,7,8,8,9; c3=" + RARE,
                "USERNAME | t | " + PEOPLE + "c3=ASMITH,PMILLER,MGARCIA,DJONES,LWILSON",
                "SALARY | t | " + PEOPLE + "c3=41000,52500,38200,61000,47750",
                "SALARY | t | " + PEOPLE + "c3=2101.55,3250.25,1982.75,2761.45,4002.15",
                "NATIONAL_ID | t | " + PEOPLE + "c3=K7Q2M9X41B,P0Z8R3T55C,A1B7C3D99E,W4N6V2H18J,E5U1Y7G62L",
                "FREE_TEXT | t | " + PEOPLE + "c3=a" + PROSE + ",b" + PROSE + ",c" + PROSE + ",d" + PROSE + ",e"
                        + PROSE,
                "PASSWORD | t | " + IDS + "c1=" + MAIL + "; c2=Hunter22!,Tr0ub4dor,Pa$$word,Qwerty#1,Let-me-1n",
                "TELEPHONE_NO | t | " + IDS + "c1=" + MAIL + "; c2=5550101,5550102,5550103,5550104,5550105",
                "HOUSE_NO | t | " + IDS + "c1=" + STREETS + "; c2=12,7,131,44,9",
                "CITY | t | " + IDS + "c1=" + STREETS + "; c2=59260,75011,13002,33001,69003; c3=" + RARE,
                "none | t | " + PEOPLE + "c3=EMP0000001,EMP0000002,EMP0000003,EMP0000004,EMP0000005",
                "none | t | " + IDS + "c1=" + STREETS + "; c2=2001,2005,2011,1998,2019",
                "none | t | c0=Route 1,Route 2,Route 3,Route 4,Route 5",
                "none | t | name=Miller A,Miller D,Miller E,Miller O,Miller Y",
                "none | magazine | pubdate=06/12/94,07/13/95",
                "none | paises | pais_nome=Chile,Peru",
                "none | category | picture=GIF89a..1,GIF89a..2"
            })
    void judgesTheLastColumn(String domain, String table, String columns) {
        List<String> names = Stream.of(columns.split("; ", -1))
                .map(one -> one.substring(0, one.indexOf('=')))
                .toList();
        List<List<String>> values = Stream.of(columns.split("; ", -1))
                .map(one -> List.of(one.substring(one.indexOf('=') + 1).split(",", -1)))
                .toList();
        String rows = IntStream.range(0, values.get(0).size())
                .mapToObj(row -> values.stream().map(column -> column.get(row)).collect(joining("', '", "('", "')")))
                .collect(joining(", "));
        String url = sqlite().load("CREATE TABLE " + table + " (" + String.join(" text, ", names)
                        + " text); INSERT INTO " + table + " VALUES " + rows)
                .url();

        assertThat(Profiling.found(Profiling.DEFAULT.of(url))
                        .getOrDefault(table + "." + names.get(names.size() - 1), "none "))
                .startsWith(domain + " ");
    }
}
