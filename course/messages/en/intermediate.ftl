### The intermediate forms other than quadruples.

## The views

about-view-postfix = Postfix notation, and the stack after each symbol
about-view-triples = The quadruples as triples, which name a result by the number of its triple
about-view-indirect-triples = Each distinct triple once, and the order in which they are executed
about-view-dag = The directed acyclic graph of each basic block, with one node for a common subexpression
about-view-dominators = The dominators and the dominance frontier of each block, and the dominator tree
about-view-ssa = Static single assignment form, where its phi functions go, and the constants that it shows

## Postfix

postfix-title = Postfix, and its evaluation
postfix-strings-title = Statement by statement
postfix-push = push
postfix-apply = compute { $expression }
postfix-result = { $expression } gives { $value }
postfix-fault = { $expression } has no value: { $reason }
postfix-store = store { $value } in { $target }
postfix-bind = let { $name } stand for { $place }
postfix-call = call { $expression }
postfix-jump-unless = jump unless { $condition }
postfix-case = jump to the arm for { $selector }
postfix-count = count { $name } from { $first } to { $last }
postfix-set-not-simple = cannot set `{ $name }`: postfix follows only the values of simple variables
postfix-set-in-routine = `--set` gives values to the main program, which `--routine` leaves out

## Triples

triples-title = Triples
triples-order-title = Order of execution
triples-jumps-to-steps = A number in square brackets is a step, to which a jump leads.

## The graph of a block

dag-title = Directed acyclic graph
dag-picture-title = Directed acyclic graph of block { $block }
dag-empty = there is nothing to draw, since no value is used or computed
unknown-block = there is no basic block called `{ $name }` here
  .help = `sicpas show blocks` lists them

## Dominators

dominator-tree-title = Dominator tree
dominator-tree-smaller = `--routine NAME` draws one routine
dominators-unreached = No path from the start of { $routine } leads to { $blocks }.
dominators-landings = A GOTO from an inner routine can arrive in { $routine }. Such paths are not counted here.
frontiers-too-large = the dominance frontiers of { $routine } pass the limit of { $most } blocks in all

## Static single assignment

ssa-title = Static single assignment form
ssa-placement-title = Where the phi functions go
ssa-constants-title = Constants, by sparse conditional constant propagation
ssa-exposed = In { $routine }, what a VAR parameter or a routine parameter could reach has no versions: { $names }.
ssa-landings = A GOTO from an inner routine can arrive in { $routine }, so it has no SSA form.
ssa-never-run = { $count ->
    [one] Block { $blocks } can never run.
   *[other] Blocks { $blocks } can never run.
  }
ssa-too-large = the SSA form of { $routine } passes the limit of { $most } assignments and phi arguments

## LLVM IR

llvm-ir = LLVM IR
emit-contradicts-output = the output's name says { $named }, which is not what `--emit { $emit }` writes
