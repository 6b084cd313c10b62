. The state of the heap, which grows down from the end of memory. src/interpret/heap.rs explains the method.
. The word before a block is its header: its size with that word, which is negative if the block is free.
XLIMIT   START   0
         WORD    1048576-4200    . how far the stack may grow: 4200 bytes short of the heap
         RESW    1               . the bytes that have been disposed since XJOIN last ran
         RESW    1               . the header of the first block of the free list; each holds that of the next
         END
