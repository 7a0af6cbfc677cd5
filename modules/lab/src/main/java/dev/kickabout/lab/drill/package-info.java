/** Pass rates of playbooks over scenes and seeds. */
package dev.kickabout.lab.drill;
