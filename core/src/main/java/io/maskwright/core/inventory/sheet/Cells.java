package io.maskwright.core.inventory.sheet;

import java.util.List;

/** One row of a sheet, with the line on which it starts, counted from 1. */
public record Cells(long line, List<String> values) {}
