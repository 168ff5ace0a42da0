"""Days that were played elsewhere, and count here by their words or by their grid."""
