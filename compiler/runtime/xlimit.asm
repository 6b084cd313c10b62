. The state of the heap, which grows down from the end of memory.
. A free block holds the address of the next and its own size, and is on the list for that size mod 64.
XLIMIT   START   0
         WORD    1048576-4200    . how far the stack may grow: 4200 bytes short of the heap
         RESW    64              . the first block of each list
         END
