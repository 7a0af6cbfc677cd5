package dev.kickabout.agent.playbook;

import java.util.Map;

/** A playbook's text files by path, those of what it extends included, and never its code. */
public record PlaybookFiles(String name, Map<String, String> texts) {}
