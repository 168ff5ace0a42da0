"""Two computers: exports, imports, conflict copies, and the rules by which they merge."""
