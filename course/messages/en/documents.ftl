# Documents with `sicpas` blocks.

workbook-too-large = a workbook holds at most { $most } cells here; CSV has no limit
