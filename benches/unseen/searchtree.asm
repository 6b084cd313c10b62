. searchtree.pas, tuned (model-written).
. A node is key, count, left, right. X = the node, A = the key, T = nil, L = loop count.
. In the recursive routines B is the stack pointer and S = depth. Freed nodes go on a list.
SEARCH  START   0
        BASE    FRAME
FIRST   CLEAR   T
TRIAL   LDL     #600
        LDB     #1
ADDKEY  LDA     SEED
        MUL     #75
        ADD     #74
        STA     SEED
        +DIV    #65537
        MUL     =-65537
        ADD     SEED
        STA     SEED
        DIV     #1500
        MUL     =-1500
        ADD     SEED
        LDX     ROOT
        COMPR   X,T
        JGT     DOWN
        LDS     #ROOT
        J       MAKE
LEFT    RMO     X,S
        LDX     6,X
        COMPR   X,T
        JEQ     ATLEFT
DOWN    COMP    0,X
        JLT     LEFT
        JEQ     SAME
        RMO     X,S
        LDX     9,X
        COMPR   X,T
        JGT     DOWN
        LDX     #9
        ADDR    X,S
        J       MAKE
SAME    LDA     3,X
        ADD     #1
        STA     3,X
        J       ADDED
FRESH   LDX     TOP
        STA     0,X
        LDA     #12
        ADD     TOP
        STA     TOP
        J       FILL
ATLEFT  LDX     #6
        ADDR    X,S
. S = the address of the link that gets a new node.
MAKE    LDX     FREE
        COMPR   X,T
        JEQ     FRESH
        STA     0,X
        LDA     3,X
        STA     FREE
FILL    STB     3,X
        STT     6,X
        STT     9,X
        RMO     X,A
        RMO     S,X
        STA     0,X
ADDED   SUBR    B,L
        COMPR   L,T
        JGT     ADDKEY
        LDL     #800
SEEK    LDA     SEED
        MUL     #75
        ADD     #74
        STA     SEED
        +DIV    #65537
        MUL     =-65537
        ADD     SEED
        STA     SEED
        DIV     #1500
        MUL     =-1500
        ADD     SEED
        LDX     ROOT
        J       PROBE
GOLEFT  LDX     6,X
        COMPR   X,T
        JEQ     SOUGHT
PROBE   COMP    0,X
        JLT     GOLEFT
        JEQ     HIT
        LDX     9,X
        COMPR   X,T
        JGT     PROBE
        J       SOUGHT
HIT     LDA     3,X
        ADD     HITS
        STA     HITS
SOUGHT  SUBR    B,L
        COMPR   L,T
        JGT     SEEK
        +LDB    #FRAME
        LDX     ROOT
        LDS     #1
        JSUB    MEAS
        LDS     #6
        LDX     ROOT
        JSUB    WIPE
        STT     ROOT
        LDA     ROUND
        ADD     #1
        STA     ROUND
        COMP    #60
        JLT     TRIAL
        LDX     #TEXT0
        JSUB    PUTS
        LDA     HITS
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDX     #TEXT2
        JSUB    PUTS
        LDA     HEIGHT
        JSUB    PRINT
        LDX     #TEXT3
        JSUB    PUTS
        LDA     LEAVES
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
HALT    J       HALT
. MEAS measures the tree at X, which is not nil.
MEAS    RMO     S,A
        COMP    HEIGHT
        JLT     LOWER
        STA     HEIGHT
LOWER   ADD     #1
        RMO     A,S
        LDA     6,X
        COMPR   A,T
        JEQ     NOLEFT
        STL     FRAME
        STX     FRAME+3
        STS     FRAME+6
        RMO     A,X
        LDA     #9
        ADDR    A,B
        JSUB    MEAS
        LDA     #9
        SUBR    A,B
        LDL     FRAME
        LDX     FRAME+3
        LDS     FRAME+6
        LDX     9,X
        COMPR   X,T
        JGT     MEAS
        RSUB
NOLEFT  LDX     9,X
        COMPR   X,T
        JGT     MEAS
        LDA     LEAVES
        ADD     #1
        STA     LEAVES
        RSUB
. WIPE frees the tree at X, which is not nil. S = 6.
WIPE    LDA     6,X
        COMPR   A,T
        JEQ     WRIGHT
        STL     FRAME
        STX     FRAME+3
        ADDR    S,B
        RMO     A,X
        JSUB    WIPE
        SUBR    S,B
        LDL     FRAME
        LDX     FRAME+3
        STT     6,X
WRIGHT  LDA     9,X
        COMPR   A,T
        JEQ     WSELF
        STL     FRAME
        STX     FRAME+3
        ADDR    S,B
        RMO     A,X
        JSUB    WIPE
        SUBR    S,B
        LDL     FRAME
        LDX     FRAME+3
        STT     9,X
WSELF   LDA     FREE
        STA     3,X
        STX     FREE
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
TEXT0   BYTE    C"hits \0"
TEXT1   BYTE    C"\n\0"
TEXT2   BYTE    C"tallest \0"
TEXT3   BYTE    C", leaves \0"
.
SEED    WORD    1812
ROOT    WORD    0
FREE    WORD    0
HITS    WORD    0
HEIGHT  WORD    0
LEAVES  WORD    0
ROUND   WORD    0
TOP     WORD    HEAP
HEAP    RESW    2400
. FRAME is out of PC-relative reach, so FRAME+n means n bytes past B.
        RESB    2100
FRAME   RESB    3000
        END     FIRST
