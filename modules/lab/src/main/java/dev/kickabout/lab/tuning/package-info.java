/** The genetic algorithm that Little Green BATS hoped for, over a playbook's parameters. */
package dev.kickabout.lab.tuning;
