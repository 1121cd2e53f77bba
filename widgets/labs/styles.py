"""The style sheets that every lab needs."""

LAB_STYLES = ("clack.css", "elios.css", "teaching.css", "workbench.css", "lab.css")
