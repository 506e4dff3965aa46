"""Everything that needs the kernel. The page loads it only into its second engine."""
