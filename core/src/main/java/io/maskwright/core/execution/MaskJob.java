package io.maskwright.core.execution;

import io.maskwright.core.schema.Table;
import io.maskwright.core.workspace.Request;
import java.util.List;

/**
 * A job that masks a database without a review, ready for {@link Maskwright#run(Request)}.
 *
 * @param discovered the tables that discovery has just looked at; none if the job is an earlier one
 * @param notes what the user should be told before it runs
 */
public record MaskJob(Request request, List<Table> discovered, List<String> notes) {}
