package dev.kickabout.agent.world;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs a test on several seeds, at a humanoid's default noise and at twice that. */
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest(name = "seed {0}, noise {1}")
@CsvSource({"1, 1", "2, 1", "3, 1", "4, 2", "5, 2", "6, 2"})
@interface Noises {}
