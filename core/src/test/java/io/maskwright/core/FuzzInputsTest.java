package io.maskwright.core;

import io.maskwright.core.testing.FuzzInputs;

class FuzzInputsTest extends FuzzInputs {}
