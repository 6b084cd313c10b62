. folders.pas, tuned (model-written).
. A folder is files, kilobytes, child, sibling. USAGE takes the folder in X, keeps X, and
. gives the files in S and the space in T; B is the stack pointer.
FOLDER  START   0
        BASE    FRAME
FIRST   +LDB    #HEAP
        CLEAR   T
        STT     FRAME
        STT     FRAME+3
        STT     FRAME+6
        STT     FRAME+9
        STB     INDEX
        LDS     #1
MAKE    LDA     SEED
        MUL     #172
        STA     SEED
        +DIV    #30307
        MUL     =-30307
        ADD     SEED
        STA     SEED
        DIVR    S,A
        MULR    S,A
        LDX     SEED
        SUBR    A,X
        LDL     #3
        MULR    L,X
        LDX     INDEX,X
        LDA     #12
        ADDR    A,B
        STT     FRAME
        STT     FRAME+3
        STT     FRAME+6
        LDA     6,X
        STA     FRAME+9
        STB     6,X
        RMO     S,X
        MULR    L,X
        STB     INDEX,X
        RMO     S,X
        TIX     #500
        RMO     X,S
        JLT     MAKE
        +LDB    #FRAME
NEWDAY  LDS     #100
        LDT     #1
FILE    LDA     SEED
        MUL     #172
        STA     SEED
        +DIV    #30307
        MUL     =-30307
        ADD     SEED
        STA     SEED
        DIV     #500
        MUL     =-500
        ADD     SEED
        MUL     #3
        RMO     A,X
        LDX     INDEX,X
        LDA     0,X
        ADD     #1
        STA     0,X
        LDA     SEED
        MUL     #172
        STA     SEED
        +DIV    #30307
        MUL     =-30307
        ADD     SEED
        STA     SEED
        DIV     #90
        MUL     =-90
        ADD     SEED
        ADD     #1
        ADD     3,X
        STA     3,X
        COMPR   S,T
        SUBR    T,S
        JGT     FILE
        LDX     INDEX
        JSUB    USAGE
        LDA     DAY
        ADD     #1
        STA     DAY
        COMP    #400
        JLT     NEWDAY
        STS     FILES
        STT     SPACE
        LDA     FILES
        JSUB    PRINT
        LDX     #TEXT0
        JSUB    PUTS
        LDA     SPACE
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDX     #TEXT2
        JSUB    PUTS
        LDA     WARNED
        JSUB    PRINT
        LDX     #TEXT3
        JSUB    PUTS
HALT    J       HALT
USAGE   LDS     0,X
        LDT     3,X
        LDA     6,X
        COMP    #0
        JGT     PARENT
        +LDA    #20000
        COMPR   T,A
        JGT     WARN
        RSUB
. The frame holds the return address, the folder, the files and the space.
PARENT  STL     FRAME+12
        STX     FRAME+15
        RMO     A,X
        LDA     #12
        ADDR    A,B
INNER   STS     FRAME+6
        STT     FRAME+9
        JSUB    USAGE
        LDA     FRAME+6
        ADDR    A,S
        LDA     FRAME+9
        ADDR    A,T
        LDX     9,X
        CLEAR   A
        COMPR   X,A
        JGT     INNER
        LDL     FRAME
        LDX     FRAME+3
        LDA     #12
        SUBR    A,B
        +LDA    #20000
        COMPR   T,A
        JGT     WARN
        RSUB
WARN    LDA     WARNED
        ADD     #1
        STA     WARNED
        RSUB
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
TEXT0   BYTE    C" files in \0"
TEXT1   BYTE    C" kB\n\0"
TEXT2   BYTE    C"quota warnings \0"
TEXT3   BYTE    C"\n\0"
.
SEED    WORD    1983
DAY     WORD    0
FILES   WORD    0
SPACE   WORD    0
WARNED  WORD    0
INDEX   RESW    500
HEAP    RESW    2000
. FRAME is out of PC-relative reach, so FRAME+n means n bytes past B.
        RESB    2100
FRAME   RESB    3000
        END     FIRST
