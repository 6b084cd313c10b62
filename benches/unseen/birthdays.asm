. birthdays.pas, tuned (model-written).
. X = day, S = pupils still to ask, T = 1, B = 365, L = trials still to run.
BIRTHD  START   0
FIRST   CLEAR   A
        STA     MATCH
        LDL     #1100
        LDT     #1
        LDB     #365
TRIAL   CLEAR   X
        CLEAR   A
        LDS     #3
WIPE    STA     TAKEN,X
        ADDR    S,X
        COMPR   X,B
        JLT     WIPE
        LDS     SIZE
PUPIL   LDA     SEED
        MUL     #170
        STA     SEED
        +DIV    #30323
        MUL     =-30323
        ADD     SEED
        STA     SEED
        DIV     #365
        MUL     =-365
        ADD     SEED
        RMO     A,X
        CLEAR   A
        LDCH    TAKEN,X
        COMPR   A,T
        RMO     T,A
        STCH    TAKEN,X
        JEQ     CLASH
        COMPR   S,T
        SUBR    T,S
        JGT     PUPIL
        J       NEXT
CLASH   LDA     MATCH
        ADD     #1
        STA     MATCH
NEXT    COMPR   L,T
        SUBR    T,L
        JGT     TRIAL
        LDA     MATCH
        MUL     #100
        DIV     #1100
        STA     MATCH
        LDA     SIZE
        JSUB    PRINT
        LDX     #TEXT0
        JSUB    PUTS
        LDA     MATCH
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     #6
        ADD     SIZE
        STA     SIZE
        COMP    #53
        JLT     FIRST
HALT    J       HALT
.
. PRINT writes A (not negative) in decimal; PUTS writes the text at X, up to a zero byte.
PRINT   LDX     #7
PNEXT   RMO     A,S
        DIV     #10
        RMO     A,T
        MUL     =-10
        ADDR    S,A
        ADD     #48
        STCH    DIGITS,X
        RMO     T,A
        COMP    #0
        JEQ     PDONE
        LDA     #1
        SUBR    A,X
        RMO     T,A
        J       PNEXT
PDONE   LDA     #DIGITS
        ADDR    A,X
PUTS    CLEAR   A
PCHAR   LDCH    0,X
        COMP    #0
        JEQ     PBACK
PWAIT   TD      OUTDEV
        JEQ     PWAIT
        WD      OUTDEV
        TIXR    X
        J       PCHAR
PBACK   RSUB
OUTDEV  BYTE    X'01'
DIGITS  BYTE    X'000000000000000000'
        LTORG
TEXT0   BYTE    C" pupils: \0"
TEXT1   BYTE    C" per cent\n\0"
.
SEED    WORD    229
SIZE    WORD    10
MATCH   WORD    0
TAKEN   RESB    366
        END     FIRST
