. pangram.pas, tuned (model-written). Must be loaded at 0.
MAIN    START   0
TRIAL   LDA     SEED
        MUL     #101
        ADD     #1237
        AND     MASK
        STA     SEED
        MUL     #80
        DIV     RANGE
        ADD     #60
        RMO     A,T
        CLEAR   X
        LDS     SEED
WRITE   RMO     S,A
        MUL     #101
        ADD     #1237
        AND     MASK
        RMO     A,S
        MUL     #31
        DIV     RANGE
        ADD     #97
        COMP    #123
        JLT     STORE
        LDA     #32
STORE   STCH    TEXT,X
        TIXR    T
        JLT     WRITE
        STS     SEED
. The set is two words of bits: LOW for a to x, HIGH for y and z.
        BASE    FAR
        CLEAR   X
        STX     LOW
        STX     HIGH
SCAN    CLEAR   A
        LDCH    TEXT,X
        COMP    #97
        JLT     SKIP
        COMP    #120
        JGT     LATE
        MUL     #3
        ADD     #BITS-291
        RMO     A,B
        LDA     FAR
        OR      LOW
        STA     LOW
SKIP    TIXR    T
        JLT     SCAN
        LDA     LOW
        AND     AEIOU
        COMP    AEIOU
        JLT     WHOLE
        LDA     VOWELS
        ADD     #1
        STA     VOWELS
WHOLE   LDA     LOW
        COMP    ONES
        JEQ     MAYBE
LACKS   CLEAR   X
        LDT     #3
        LDB     #72
        LDS     MISSED
        LDL     #1
TEST    LDA     LOW
        AND     BITS,X
        COMP    #0
        JEQ     ABSENT
        ADDR    T,X
        COMPR   X,B
        JLT     TEST
        J       LASTY
ABSENT  ADDR    L,S
        ADDR    T,X
        COMPR   X,B
        JLT     TEST
LASTY   LDA     HIGH
        AND     #1
        COMP    #0
        JGT     LASTZ
        ADDR    L,S
LASTZ   LDA     HIGH
        COMP    #1
        JGT     KEEP
        ADDR    L,S
KEEP    STS     MISSED
NEXT    LDA     LEFT
        SUB     #1
        STA     LEFT
        COMP    #0
        JGT     TRIAL
        LDA     FULL
        LDB     #32
        JSUB    SHOW
        LDA     VOWELS
        LDB     #32
        JSUB    SHOW
        LDA     MISSED
        LDB     #10
        JSUB    SHOW
HALT    J       HALT
LATE    COMP    #122
        JGT     SKIP
        SUB     #120
        OR      HIGH
        STA     HIGH
        J       SKIP
MAYBE   LDA     HIGH
        COMP    #3
        JLT     LACKS
        LDA     FULL
        ADD     #1
        STA     FULL
        J       NEXT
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
FULL    WORD    0
VOWELS  WORD    0
MISSED  WORD    0
LEFT    WORD    3000
ONES    WORD    -1
AEIOU   WORD    1065233
LOW     RESW    1
HIGH    RESW    1
BITS    WORD    1
        WORD    2
        WORD    4
        WORD    8
        WORD    16
        WORD    32
        WORD    64
        WORD    128
        WORD    256
        WORD    512
        WORD    1024
        WORD    2048
        WORD    4096
        WORD    8192
        WORD    16384
        WORD    32768
        WORD    65536
        WORD    131072
        WORD    262144
        WORD    524288
        WORD    1048576
        WORD    2097152
        WORD    4194304
        WORD    -8388608
TEXT    RESB    255
        RESB    2048
. Out of PC range: stands for the word at B.
FAR     RESW    1
        END     MAIN
