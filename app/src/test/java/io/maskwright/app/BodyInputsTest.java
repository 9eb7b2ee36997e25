package io.maskwright.app;

import io.maskwright.core.FuzzInputsTest;

/** Replays the inputs of the API's fuzz targets. */
class BodyInputsTest extends FuzzInputsTest {}
