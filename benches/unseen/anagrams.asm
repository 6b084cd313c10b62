. anagrams.pas, tuned (model-written).
. A string is 9 bytes, and the keys lie 720 bytes after the words. B points at word or key i.
. Sorting: X = j, S = c, T = i, L = 1. Pairing: X points at key j, T = 9, S = the end of the keys.
ANAGRA  START   0
        BASE    FRAME
FIRST   +LDB    #WORDS
        LDL     #1
INVENT  LDA     SEED
        MUL     #172
        STA     SEED
        +DIV    #30307
        MUL     =-30307
        ADD     SEED
        STA     SEED
        AND     #3
        ADD     #3
        STCH    FRAME
        RMO     A,T
        CLEAR   X
LETTER  RMO     X,S
        LDA     SEED
        MUL     #172
        STA     SEED
        +DIV    #30307
        MUL     =-30307
        ADD     SEED
        STA     SEED
        AND     #7
        RMO     A,X
        LDCH    ALPHA,X
        RMO     S,X
        STCH    FRAME+1,X
        TIXR    T
        JLT     LETTER
        STT     LEN
        LDA     FRAME
        STA     FRAME+720
        LDA     FRAME+3
        STA     FRAME+723
        LDA     FRAME+6
        STA     FRAME+726
        CLEAR   A
        LDX     #1
INSERT  RMO     X,T
        LDCH    FRAME+721,X
        RMO     A,S
SHIFT   LDCH    FRAME+720,X
        COMPR   A,S
        JLT     PLACE
        JEQ     PLACE
        STCH    FRAME+721,X
        SUBR    L,X
        COMPR   X,L
        JGT     SHIFT
        JEQ     SHIFT
PLACE   RMO     S,A
        STCH    FRAME+721,X
        RMO     T,X
        TIX     LEN
        JLT     INSERT
        LDT     #9
        ADDR    T,B
        +LDS    #KEYS
        COMPR   B,S
        JLT     INVENT
        +LDB    #WORDS
        +LDS    #KEYS+720
OUTER   CLEAR   L
        LDX     #729
        ADDR    B,X
        COMPR   X,S
        JEQ     TALLY
. A = the length and first two letters of key i.
RELOAD  LDA     FRAME+720
INNER   COMP    0,X
        JEQ     CLOSE
        ADDR    T,X
        COMPR   X,S
        JLT     INNER
TALLY   CLEAR   A
        COMPR   L,A
        JEQ     ALONE
        RMO     L,A
        ADD     PAIRS
        STA     PAIRS
        J       NEXTI
ALONE   LDA     LONELY
        ADD     #1
        STA     LONELY
NEXTI   ADDR    T,B
        +LDA    #KEYS
        COMPR   B,A
        JLT     OUTER
        LDA     LIST
        ADD     #1
        STA     LIST
        COMP    #220
        JLT     FIRST
        LDX     #TEXT0
        JSUB    PUTS
        LDA     PAIRS
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
        LDX     #TEXT2
        JSUB    PUTS
        LDA     LONELY
        JSUB    PRINT
        LDX     #TEXT1
        JSUB    PUTS
HALT    J       HALT
. Compare the rest of the keys, and then the words. S and T are borrowed.
CLOSE   STX     KEYJ
        CLEAR   A
        LDCH    0,X
        STA     LEN
        RMO     X,T
        LDX     #2
KEYCMP  LDCH    FRAME+721,X
        RMO     A,S
        ADDR    T,X
        LDCH    1,X
        SUBR    T,X
        COMPR   A,S
        JLT     BACK
        JGT     BACK
        TIX     LEN
        JLT     KEYCMP
        LDX     #720
        SUBR    X,T
        CLEAR   X
WRDCMP  LDCH    FRAME+1,X
        RMO     A,S
        ADDR    T,X
        LDCH    1,X
        SUBR    T,X
        COMPR   A,S
        JLT     FOUND
        JGT     FOUND
        TIX     LEN
        JLT     WRDCMP
        J       BACK
FOUND   LDA     #1
        ADDR    A,L
BACK    LDX     KEYJ
        LDT     #9
        +LDS    #KEYS+720
        ADDR    T,X
        COMPR   X,S
        JLT     RELOAD
        J       TALLY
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
TEXT0   BYTE    C"anagram pairs \0"
TEXT1   BYTE    C"\n\0"
TEXT2   BYTE    C"words with no later partner \0"
.
SEED    WORD    2718
ALPHA   BYTE    C'aeilnrst'
LEN     WORD    0
KEYJ    WORD    0
LIST    WORD    0
PAIRS   WORD    0
LONELY  WORD    0
WORDS   RESB    720
KEYS    RESB    720
. FRAME is out of PC-relative reach, so FRAME+n means n bytes past B.
        RESB    2100
FRAME   RESB    3000
        END     FIRST
