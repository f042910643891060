"""Two events or variables crossed, as a table or a Venn diagram."""
