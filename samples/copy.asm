. Copies lines from device F1 to device 05, numbering them, and returns through L.
. It has the shape of the book's COPY: two subroutines, a large buffer, BASE and format 4.
NUMBER   START   0
FIRST    STL     RETADR
         LDB     #LENGTH
         BASE    LENGTH
AGAIN   +JSUB    GETLN
         LDA     LENGTH
         COMP    #0
         JEQ     @RETADR         . nothing was read: return to the system
         LDA     DIGIT
         ADD     #1
         STA     DIGIT
        +JSUB    PUTLN
         J       AGAIN
DIGIT    WORD    C'0'
RETADR   RESW    1
LENGTH   RESW    1
BUFFER   RESB    4096

. Reads up to a line feed, the end of the input, or a full buffer.
GETLN    CLEAR   X
         CLEAR   A
        +LDT     #4096
GET      TD      =X'F1'
         JEQ     GET
         RD      =X'F1'
         COMP    #0
         JEQ     GOT
         STCH    BUFFER,X
         TIXR    T
         JEQ     GOT
         COMP    #10
         JLT     GET
         JGT     GET
GOT      STX     LENGTH
         RSUB

. Writes the digit in A, a blank, and the buffer.
PUTLN    TD      =X'05'
         JEQ     PUTLN
         WD      =X'05'
         LDCH    #C' '
         CLEAR   X
PUT      TD      =X'05'
         JEQ     PUT
         WD      =X'05'
         LDCH    BUFFER,X
         TIX     LENGTH
         JLT     PUT
         JEQ     PUT
         RSUB
         END     FIRST
