. wagons.pas, tuned (model-written).
. A wagon is town, tons, next. B = w, X and S walk along a list, T = nil, L = train.
WAGONS  START   0
        BASE    FRAME
FIRST   CLEAR   T
        CLEAR   L
        +LDX    #HEAP
        +LDS    #HEAP+1350
        LDA     #9
BUILD   STL     6,X
        RMO     X,L
        ADDR    A,X
        COMPR   X,S
        JLT     BUILD
NEWDAY  STT     SIDING
        STT     SIDING+3
        STT     SIDING+6
        STT     SIDING+9
        STT     SIDING+12
        STT     SIDING+15
WAGON   RMO     L,B
        LDL     FRAME+6
        LDA     SEED
        MUL     #75
        ADD     #74
        STA     SEED
        +DIV    #65537
        MUL     =-65537
        ADD     SEED
        STA     SEED
        DIV     #6
        MUL     =-6
        ADD     SEED
        ADD     #1
        STA     FRAME
        MUL     #3
        RMO     A,S
        LDA     SEED
        MUL     #75
        ADD     #74
        STA     SEED
        +DIV    #65537
        MUL     =-65537
        ADD     SEED
        STA     SEED
        DIV     #70
        MUL     =-70
        ADD     SEED
        ADD     #10
        STA     FRAME+3
        RMO     S,X
        LDX     SIDING-3,X
        COMPR   X,T
        JEQ     FRONT
        COMP    3,X
        JLT     WALK
FRONT   STX     FRAME+6
        RMO     S,X
        STB     SIDING-3,X
        COMPR   L,T
        JGT     WAGON
        J       JOIN
WALK    RMO     X,S
        LDX     6,X
        COMPR   X,T
        JEQ     AFTER
        COMP    3,X
        JLT     WALK
AFTER   STX     FRAME+6
        RMO     S,X
        STB     6,X
        COMPR   L,T
        JGT     WAGON
JOIN    LDB     #SIDING+15
COUPLE  LDX     FRAME
        COMPR   X,T
        JEQ     EMPTY
LAST    RMO     X,S
        LDX     6,X
        COMPR   X,T
        JGT     LAST
        RMO     S,X
        STL     6,X
        LDL     FRAME
EMPTY   LDA     #3
        SUBR    A,B
        LDA     #SIDING-3
        COMPR   B,A
        JGT     COUPLE
. S = check, B = 17.
        RMO     L,X
        LDS     CHECK
        LDB     #17
FOLD    MULR    B,S
        LDA     0,X
        MUL     3,X
        ADDR    A,S
        RMO     S,A
        +DIV    #30011
        MUL     =-30011
        ADDR    A,S
        LDX     6,X
        COMPR   X,T
        JGT     FOLD
        STS     CHECK
        LDA     DAY
        ADD     #1
        STA     DAY
        COMP    #450
        JLT     NEWDAY
        RMO     L,X
        LDA     3,X
        STA     TONS
        LDX     #TEXT0
        JSUB    PUTS
        LDA     TONS
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDA     CHECK
        JSUB    PRINT
        LDX     #TEXT2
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
TEXT0   BYTE    C"last train starts with \0"
TEXT1   BYTE    C" tons, check \0"
TEXT2   BYTE    C"\n\0"
.
SEED    WORD    1825
DAY     WORD    0
CHECK   WORD    0
TONS    WORD    0
SIDING  RESW    6
HEAP    RESW    450
. FRAME is out of PC-relative reach, so FRAME+n means n bytes past B.
        RESB    2100
FRAME   RESB    3000
        END     FIRST
