. plate.pas, tuned (model-written). A row is 96 bytes. X = the offset of heat[i, j],
. B = that of heat[i, edge], T = 3.
PLATE   START   0
FIRST   LDT     #3
        CLEAR   X
        CLEAR   A
        LDB     #3072
ZERO    STA     HEAT,X
        ADDR    T,X
        COMPR   X,B
        JLT     ZERO
        +LDS    #90000
        LDB     #93
        RMO     T,X
EDGES   STS     HEAT,X
        ADD     #2000
        SHIFTL  X,5
        STA     HEAT,X
        SHIFTR  X,5
        ADDR    T,X
        COMPR   X,B
        JLT     EDGES
        LDL     #96
. A sweep: S = 3 * changed. The mean left in A is the next cell's left neighbour.
SWEEP   LDA     SWEEPS
        ADD     #1
        STA     SWEEPS
        CLEAR   S
        LDX     #99
        LDB     #189
ROW     LDA     HEAT-3,X
CELL    ADD     HEAT-96,X
        ADD     HEAT+96,X
        ADD     HEAT+3,X
        DIV     #4
        COMP    HEAT,X
        JEQ     SAME
        STA     HEAT,X
        ADDR    T,S
SAME    ADDR    T,X
        COMPR   X,B
        JLT     CELL
        ADDR    L,B
        ADDR    T,X
        ADDR    T,X
        RMO     X,A
        COMP    #2976
        JLT     ROW
        RMO     S,A
        COMP    #0
        JGT     SWEEP
        LDX     #99             . A = check, which starts at 0
        LDB     #189
SUM     MUL     #11
        ADD     HEAT,X
        RMO     A,S
        DIV     MODULO
        MUL     NEGMOD
        ADDR    S,A
        ADDR    T,X
        COMPR   X,B
        JLT     SUM
        ADDR    L,B
        ADDR    T,X
        ADDR    T,X
        LDS     #2976
        COMPR   X,S
        JLT     SUM
        STA     CHECK
        LDA     SWEEPS
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CHECK
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
.
. PRINT writes A (not negative) in decimal; PUTC writes the low byte of A.
PRINT   LDX     #8
PDIGIT  RMO     A,S
        DIV     #10
        RMO     A,T
        MUL     #10
        SUBR    A,S
        LDA     #1
        SUBR    A,X
        LDA     #48
        ADDR    S,A
        STCH    DIGITS,X
        RMO     T,A
        COMP    #0
        JGT     PDIGIT
PWAIT   TD      OUTDEV
        JEQ     PWAIT
        LDCH    DIGITS,X
        WD      OUTDEV
        TIX     #8
        JLT     PWAIT
        RSUB
PUTC    TD      OUTDEV
        JEQ     PUTC
        WD      OUTDEV
        RSUB
OUTDEV  BYTE    X'01'
DIGITS  RESB    8
.
MODULO  WORD    100003
NEGMOD  WORD    -100003
SWEEPS  WORD    0
CHECK   RESW    1
HEAT    RESW    1024
        END     FIRST
