/**
 * Runs jobs. A program that uses the library starts at {@link io.maskwright.core.execution.Maskwright}, which hands out
 * a {@link io.maskwright.core.execution.Run} for each job.
 */
package io.maskwright.core.execution;
