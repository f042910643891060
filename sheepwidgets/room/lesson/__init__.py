"""A lesson or a workbook, live: each pupil has their own work, and the teacher sees it grow."""
