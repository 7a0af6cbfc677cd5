package dev.kickabout.bodies.disc;

import dev.kickabout.game.geometry.Scalars;

/** Rations stamina, so that it never falls to where it does lasting harm and lasts the half. */
final class StaminaManager {
  /** An effort from here up is a sprint, which is not paced. */
  static final double SPRINT = 0.95;

  private static final double SAFETY = 20;
  private static final double FINAL_SECONDS = 8;
  private static final int DUEL_CYCLES = 8;
  private static final double LEAST_SHARE = 0.15;

  /** The reserve that easy running leaves for sprints: the least, and what less effort adds. */
  private static final double CUSHION = 0.2;

  private static final double CUSHION_FOR_EASE = 2.2;
  private static final double MOST_CUSHION = 0.75;

  /** This much reserve above the cushion allows full power. */
  private static final double RAMP = 0.15;

  /** The stamina a cycle that ordinary play takes. */
  private static final double USUAL_SPENDING = 41;

  private StaminaManager() {}

  /** The share of full power that can be kept up for the length of a duel. */
  static double sprintShare(Disc disc, SenseBody felt, double secondsLeft) {
    double now = power(disc, felt, secondsLeft, 1);
    double regained = (DUEL_CYCLES - 1) * disc.figure("stamina-inc-max");
    double lasting =
        nothingToSave(felt, secondsLeft) ? now : (spare(disc, felt) + regained) / DUEL_CYCLES;
    return Math.max(LEAST_SHARE, Math.min(now, lasting) / BodyCommand.FULL_POWER);
  }

  private static double spare(Disc disc, SenseBody felt) {
    double harmful = disc.figure("stamina-max") * disc.figure("recover-dec-thr");
    return Math.max(0, felt.stamina().level() - harmful - SAFETY);
  }

  private static boolean nothingToSave(SenseBody felt, double secondsLeft) {
    return secondsLeft < FINAL_SECONDS || felt.stamina().capacity() == 0;
  }

  /** The most power to put into a dash at an effort from 0 to 1. */
  static double power(Disc disc, SenseBody felt, double secondsLeft, double effort) {
    SenseBody.Stamina stamina = felt.stamina();
    double spare = spare(disc, felt);
    boolean nothingToSave = nothingToSave(felt, secondsLeft);
    if (effort >= SPRINT) {
      return nothingToSave ? BodyCommand.FULL_POWER : Math.min(BodyCommand.FULL_POWER, spare);
    }
    double wanted = BodyCommand.FULL_POWER * Math.max(effort, 0.2);
    double regain = disc.figure("stamina-inc-max");
    double cushion =
        Math.min(MOST_CUSHION, CUSHION + CUSHION_FOR_EASE * Scalars.square(1 - effort));
    double reserve = DiscReckoning.reserve(disc, felt);
    double paced =
        reserve < cushion
            ? regain * (0.5 + 0.5 * reserve / cushion)
            : regain + (BodyCommand.FULL_POWER - regain) * (reserve - cushion) / RAMP;
    double power = Math.min(wanted, paced);
    if (stamina.capacity() >= 0) {
      double affordable = (stamina.capacity() + spare) * disc.build().cycle() / secondsLeft;
      power *= Scalars.clamp(Scalars.square(affordable / USUAL_SPENDING), 0.3, 1);
    }
    return nothingToSave ? power : Math.min(power, spare);
  }
}
