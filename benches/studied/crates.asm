. crates.pas, tuned (model-written).
. X = offset of room[i], B = 3 * used, T = 3, A = need - 1, S = least, L = offset of the
. crate found.
CRATE   START   0
FIRST   LDT     #3
SHIP    CLEAR   B
        LDA     #400
PARCEL  STA     TOGO
        LDA     SEED
        MUL     #117
        +ADD    #4321
        +AND    #65535
        STA     SEED
        SHIFTR  A,10
        ADD     #9
        LDS     SIZE1
        CLEAR   X
        COMPR   X,B
        JEQ     OPEN
SCAN    COMP    ROOM,X
        JLT     FITS
NEXT    ADDR    T,X
        COMPR   X,B
        JLT     SCAN
CHOSEN  LDX     SIZE1
        COMPR   S,X
        JEQ     OPEN            . least is unchanged only if nothing fits
        ADD     #1
        SUBR    A,S
        RMO     L,X
        STS     ROOM,X
PACKED  LDA     TOGO
        SUB     #1
        COMP    #0
        JGT     PARCEL
        RMO     B,A
        DIVR    T,A
        ADD     CRATES
        STA     CRATES
        LDA     WASTED
        CLEAR   X
WASTE   ADD     ROOM,X
        ADDR    T,X
        COMPR   X,B
        JLT     WASTE
        STA     WASTED
        LDA     SIZE1
        ADD     #1
        STA     SIZE1
        COMP    #141
        JLT     SHIP
        LDA     CRATES
        JSUB    PRINT
        LDA     #32
        JSUB    PUTC
        LDA     WASTED
        JSUB    PRINT
        LDA     #10
        JSUB    PUTC
HALT    J       HALT
FITS    STA     NEED1
        LDA     ROOM,X
        COMPR   A,S
        JLT     TIGHT
        LDA     NEED1
        J       NEXT
TIGHT   RMO     A,S
        RMO     X,L
        LDA     NEED1
        J       NEXT
OPEN    ADD     #2              . S = capacity + 1
        SUBR    A,S
        RMO     B,X
        STS     ROOM,X
        ADDR    T,B
        J       PACKED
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
SEED    WORD    41
SIZE1   WORD    81              . capacity + 1
CRATES  WORD    0
WASTED  WORD    0
NEED1   RESW    1
TOGO    RESW    1
ROOM    RESW    400
        END     FIRST
