PROGRAM POWERS
VAR B, E : INTEGER
BEGIN
  FOR B := -3 TO 3 DO
    FOR E := -3 TO 14 DO
      IF (B <> 0) OR (E >= 0) THEN WRITE(B, E, B ** E);
  B := -1;
  WRITE(B ** 8388607, (B - 1) ** 23);
  WRITE((B + 3) ** 23)
END.
