package io.maskwright.core.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReasonsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            needed for tax tests                            | needed for tax tests
            Not personal: public prices, approved by the DPO | Not personal: public prices, approved by the DPO
            Used in pricing. Required for reconciling xq_cd | Used in pricing. Required for reconciling xq_cd
            Zorblat Quenmire asked for it                   | [hidden] asked for it
            only zorblat, jsmith and 山田 are in it          | only [hidden], [hidden] and [hidden] are in it
            Will agreed with Call and mr letter             | [hidden] agreed with [hidden] and [hidden]
            Price and J. Page agreed                        | [hidden] and [hidden] agreed
            born 3.4.85, see z@mail.test in 2 days          | born [hidden], see [hidden] in 2 days
            """)
    void showsAReasonWithoutAnyoneWhomItNames(String typed, String shown) {
        Job job = JobFile.parse("""
                {"connector": {"source": {"jdbc_url": "a.db"}}, "data_info": [{"source": {"table_name": "t"}, "kept": [{"field_name": "xq_cd"}]}]}""", Path.of("."), "job");

        assertThat(new Reasons(job).shown(typed)).isEqualTo(shown);
    }
}
