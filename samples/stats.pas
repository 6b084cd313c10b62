{ The mean and variance of some marks, in the book's style. The input says how many follow. }
PROGRAM STATS
VAR
    N, I, VALUE : INTEGER;
    SUM, SUMSQ, MEAN, VARIANCE : INTEGER
BEGIN
    READ(N);
    SUM := 0;
    SUMSQ := 0;
    FOR I := 1 TO N DO
        BEGIN
            READ(VALUE);
            SUMSQ := SUMSQ + VALUE * VALUE;
            SUM := SUM + VALUE
        END;
    MEAN := SUM DIV N;
    VARIANCE := SUMSQ DIV N - MEAN * MEAN;
    WRITE(MEAN, VARIANCE)
END.
