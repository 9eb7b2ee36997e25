package io.maskwright.app;

import io.maskwright.core.testing.FuzzInputs;

class FuzzInputsTest extends FuzzInputs {}
