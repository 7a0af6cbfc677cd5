/**
 * The seven behaviours of Little Green BATS (Klomp et al. 2006, section 3). Their distances are in
 * hundredths of the pitch's length, which in the 2006 league are about metres.
 */
package dev.kickabout.agent.internal.behaviours.bats;
