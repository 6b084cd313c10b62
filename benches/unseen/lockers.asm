. lockers.pas, tuned (model-written).
. X = door, B = size + 1, S = step, T = present + 1. In the survey S = shut, T = widest, L = 1.
LOCKER  START   0
FIRST   LDA     SEED
        MUL     #171
        STA     SEED
        +DIV    #30269
        MUL     =-30269
        ADD     SEED
        STA     SEED
        DIV     #2000
        MUL     =-2000
        ADD     SEED
        ADD     #1001
        RMO     A,B
        LDA     SEED
        MUL     #171
        STA     SEED
        +DIV    #30269
        MUL     =-30269
        ADD     SEED
        STA     SEED
        DIV     #300
        MUL     =-300
        ADD     SEED
        RMO     B,T
        SUBR    A,T
        LDX     #1
        CLEAR   A
        LDS     #3
SHUT    STA     ISOPEN,X
        ADDR    S,X
        COMPR   X,B
        JLT     SHUT
        LDL     #1
        LDS     #1
        RMO     S,X
FLIP    LDCH    ISOPEN,X
        ADD     #1
        AND     #1
        STCH    ISOPEN,X
        ADDR    S,X
        COMPR   X,B
        JLT     FLIP
        RMO     S,X
        TIXR    T
        RMO     X,S
        JLT     FLIP
        LDX     #1
        CLEAR   S
        LDT     WIDEST
LOOK    LDCH    ISOPEN,X
        COMPR   A,L
        JEQ     OPEN
        ADDR    L,S
        COMPR   S,T
        JGT     WIDER
ON      TIXR    B
        JLT     LOOK
        J       SEEN
WIDER   RMO     S,T
        J       ON
OPEN    LDA     OPENED
        ADD     #1
        STA     OPENED
        CLEAR   A
        CLEAR   S
        TIXR    B
        JLT     LOOK
SEEN    STT     WIDEST
        LDA     SCHOOL
        ADD     #1
        STA     SCHOOL
        COMP    #50
        JLT     FIRST
        LDX     #TEXT0
        JSUB    PUTS
        LDA     OPENED
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDX     #TEXT2
        JSUB    PUTS
        LDA     WIDEST
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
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
TEXT0   BYTE    C"open lockers \0"
TEXT1   BYTE    C"\n\0"
TEXT2   BYTE    C"longest shut row \0"
.
SEED    WORD    404
OPENED  WORD    0
WIDEST  WORD    0
SCHOOL  WORD    0
ISOPEN  RESB    3003
        END     FIRST
