. trie.pas, tuned (model-written). Must be loaded at 0.
MAIN    START   0
. A node is six pointers and a flag word. Disposed nodes go on a free list.
        BASE    NODE
PASS    JSUB    NEW
        STB     ROOT
        LDA     #600
        STA     TOGO
ENTRY   LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #5
        DIV     RANGE
        ADD     #2
        RMO     A,T
        CLEAR   X
SPELL   LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #6
        DIV     RANGE
        ADD     #97
        STCH    TEXT,X
        TIXR    T
        JLT     SPELL
. B = p, X = i - 1, T = length.
        LDB     ROOT
        CLEAR   X
WALK    CLEAR   A
        LDCH    TEXT,X
        SUB     #97
        MUL     #3
        ADDR    A,B
        LDA     NODE
        COMP    #0
        JEQ     GROW
        RMO     A,B
        TIXR    T
        JLT     WALK
        J       MARK
GROW    STB     SLOT
        JSUB    NEW
        STB     @SLOT
        TIXR    T
        JLT     WALK
MARK    LDA     #1
        STA     NODE+18
        LDA     TOGO
        SUB     #1
        STA     TOGO
        COMP    #0
        JGT     ENTRY
        LDA     ROOT
        CLEAR   X
        LDT     #6
        CLEAR   S
        JSUB    COUNT
        LDA     LEFT
        SUB     #1
        STA     LEFT
        COMP    #0
        JGT     PASS
        LDA     WORDS
        LDB     #32
        JSUB    SHOW
        LDA     NODES
        LDB     #10
        JSUB    SHOW
HALT    J       HALT
. NEW leaves an empty node in B.
NEW     LDA     FREE
        COMP    #0
        JEQ     FRESH
        RMO     A,B
        LDA     NODE
        STA     FREE
EMPTY   CLEAR   A
        STA     NODE
        STA     NODE+3
        STA     NODE+6
        STA     NODE+9
        STA     NODE+12
        STA     NODE+15
        STA     NODE+18
        RSUB
FRESH   LDA     TOP
        RMO     A,B
        ADD     #21
        STA     TOP
        J       EMPTY
. COUNT takes the node in A and keeps B. X = stack pointer, T = 6.
COUNT   STL     STACK,X
        STB     STACK+3,X
        ADDR    T,X
        RMO     A,B
        LDA     NODES
        ADD     #1
        STA     NODES
        LDA     WORDS
        ADD     NODE+18
        STA     WORDS
        LDA     NODE
        COMP    #0
        JEQ     KID1
        JSUB    COUNT
KID1    LDA     NODE+3
        COMP    #0
        JEQ     KID2
        JSUB    COUNT
KID2    LDA     NODE+6
        COMP    #0
        JEQ     KID3
        JSUB    COUNT
KID3    LDA     NODE+9
        COMP    #0
        JEQ     KID4
        JSUB    COUNT
KID4    LDA     NODE+12
        COMP    #0
        JEQ     KID5
        JSUB    COUNT
KID5    LDA     NODE+15
        COMP    #0
        JEQ     KID6
        JSUB    COUNT
KID6    LDA     FREE
        STA     NODE
        STB     FREE
        SUBR    T,X
        LDB     STACK+3,X
        LDL     STACK,X
        RSUB
. SHOW writes A (not negative) in decimal, then the character in B.
SHOW    LDS     #10
        LDT     #1
SCALE   RMO     A,X
        DIVR    T,X
        COMPR   X,S
        JLT     EMIT
        MULR    S,T
        J       SCALE
EMIT    RMO     A,X
        DIVR    T,A
        ADD     #48
BUSY    TD      SCREEN
        JEQ     BUSY
        WD      SCREEN
        SUB     #48
        MULR    T,A
        SUBR    A,X
        DIVR    S,T
        RMO     T,A
        COMP    #0
        RMO     X,A
        JGT     EMIT
        RMO     B,A
BUSY2   TD      SCREEN
        JEQ     BUSY2
        WD      SCREEN
        RSUB
SCREEN  BYTE    X'01'
SEED    WORD    1
MASK    WORD    65535
RANGE   WORD    65536
WORDS   WORD    0
NODES   WORD    0
LEFT    WORD    60
FREE    WORD    0
TOP     WORD    HEAP
ROOT    RESW    1
TOGO    RESW    1
SLOT    RESW    1
TEXT    RESB    255
STACK   RESW    20
        RESB    2048
. Out of PC range: stands for the record at B.
NODE    RESW    7
HEAP    RESB    80000
        END     MAIN
