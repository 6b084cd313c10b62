. edits.pas, tuned (model-written). Rows are 123 bytes, and a letter takes a word.
. B = address of row i - 1, X = 3 * (j - 1), A = d[i,j-1], S = a[i], T = 2.
EDITS   START   0
FIRST   LDT     #2
PAIR    LDA     SEED
        LDL     #97
        CLEAR   X
FILL    MUL     #109
        ADD     #853
        +AND    #65535
        RMO     A,S
        SHIFTR  S,14
        ADDR    L,S
        STS     WORDA,X
        MUL     #109
        ADD     #853
        +AND    #65535
        RMO     A,S
        SHIFTR  S,14
        ADDR    L,S
        STS     WORDB,X
        ADDR    T,X
        TIX     #120
        JLT     FILL
        STA     SEED
        +LDB    #DIAG
        BASE    DIAG
        CLEAR   A
        CLEAR   X
TOP     STA     DIAG,X
        ADD     #1
        ADDR    T,X
        TIX     #123
        JLT     TOP
        CLEAR   X
ROW     STX     AT
        LDS     WORDA,X
        LDA     DIAG
        ADD     #1
        STA     LEFT            . d[i,0] = i
        CLEAR   X
CELL    LDL     WORDB,X
        COMPR   L,S
        JEQ     SAME
        COMP    DIAG,X
        JGT     LOWER
        COMP    UP,X
        JGT     TAKEUP
        ADD     #1
        STA     HERE,X
        ADDR    T,X
        TIX     #120
        JLT     CELL
        J       ENDROW
LOWER   LDA     DIAG,X
        COMP    UP,X
        JGT     TAKEUP
        ADD     #1
        STA     HERE,X
        ADDR    T,X
        TIX     #120
        JLT     CELL
        J       ENDROW
TAKEUP  LDA     UP,X
        ADD     #1
        STA     HERE,X
        ADDR    T,X
        TIX     #120
        JLT     CELL
        J       ENDROW
SAME    LDA     DIAG,X
        STA     HERE,X
        ADDR    T,X
        TIX     #120
        JLT     CELL
ENDROW  LDL     #123
        ADDR    L,B
        LDX     AT
        ADDR    T,X
        TIX     #120
        JLT     ROW
        NOBASE
        COMP    CLOSE
        JGT     ADDUP
        STA     CLOSE
ADDUP   ADD     TOTAL
        STA     TOTAL
        LDA     PAIRS
        SUB     #1
        STA     PAIRS
        COMP    #0
        JGT     PAIR
        LDA     TOTAL
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     CLOSE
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
SEED    WORD    29
PAIRS   WORD    400
TOTAL   WORD    0
CLOSE   WORD    40
AT      RESW    1
WORDA   RESW    40
WORDB   RESW    40
        RESB    2048            . out of PC range, so the table is addressed by B
DIAG    RESW    1681            . the table d
UP      EQU     DIAG+3
LEFT    EQU     DIAG+123
HERE    EQU     DIAG+126
        END     FIRST
