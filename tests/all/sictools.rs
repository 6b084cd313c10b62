//! Programs from SicTools and for it: where they start, its machine, and the screens and keyboard.

use pretty_assertions::assert_eq;

use crate::support::Folder;

/// Waits for a key, and shows it beside an `>` and a red pixel.
const ECHO: &str = "\
echo  START 0
      LDA   #62
     +STCH  0xB800
      CLEAR A
wait +LDCH  0xC000
      COMP  #0
      JEQ   wait
     +STCH  0xB801
      LDA   #0xF0
     +STCH  0xA041
halt  J     halt
";

/// The rows inside the frames that have this border, without what is blank at their ends.
fn rows(picture: &str, border: char) -> Vec<&str> {
    let inside = picture.lines().filter_map(|line| line.strip_prefix(border)?.strip_suffix(border));
    inside.map(|row| row.trim_end_matches([' ', '.'])).collect()
}

#[test]
fn the_entry_point_can_be_chosen() {
    let module = |name: &str| format!("{name} START 0\n LDA #C'{name}'\nsay{name} WD #1\n RSUB\n END {name}");
    let folder = Folder::new().with("a.asm", module("a")).with("b.asm", module("b"));
    let unchosen = folder.sicpas("run a.asm b.asm");
    assert!(unchosen.stderr.contains("--entry a.asm"), "{}", unchosen.stderr);
    assert_eq!(unchosen.ok(), "b");
    for (options, output) in
        [("--entry a.asm", "a"), ("--entry A", "a"), ("--entry sayb", "\0"), ("--dialect sictools", "a")]
    {
        let run = folder.sicpas(&format!("run a.asm b.asm {options}"));
        assert_eq!((run.stdout.as_str(), run.stderr.as_str()), (output, ""), "{options}");
    }
    folder.sicpas("link a.asm b.asm --entry a.asm -o both.obj").ok();
    assert_eq!(folder.sicpas("run both.obj").ok(), "a");
    assert!(folder.sicpas("run a.asm b.asm --entry c").failed(2).contains("a.asm"));
}

#[test]
fn the_quick_engine_leaves_the_dialect_to_the_plain_one() {
    let source = " CLEAR F\nloop ADDF half\n STF sum\n STX #last\n TIX #3000\n JLT #loop\n FIX\n STA whole\nhalt J halt
half FLOT 0.5\nsum RESW 2\nlast RESW 1\nwhole RESW 1";
    let folder = Folder::new().with("p.asm", source);
    for engine in ["step", "fast"] {
        let output =
            folder.sicpas(&format!("run p.asm --dialect sictools --engine {engine} --print whole,last,sum")).ok();
        // 1500 as an IEEE double starts with 409770.
        assert_eq!(output, format!("whole = 1500\nlast = 2999\nsum = {}, 0\n", 0x409770), "{engine}");
    }
}

#[test]
fn device_0_is_busy_at_the_end_of_its_input() {
    let copy = |if_busy| format!("more TD #0\n JEQ {if_busy}\n RD #0\n WD #1\n J more\nhalt J halt");
    let folder = Folder::new().with("ends.asm", copy("halt")).with("waits.asm", copy("more"));
    assert_eq!(folder.feed("run ends.asm --dialect sictools", "ab").ok(), "ab");
    assert!(folder.feed("run waits.asm --dialect sictools", "ab").failed(3).contains("wait for ever"));
    let longer = Folder::new().with("p.asm", "more CLEAR A\n TD #0\n JLT take\n J more\ntake RD #0\n J more");
    assert!(longer.feed("run p.asm --dialect sictools", "ab").failed(3).contains("wait for ever"));
}

#[test]
fn a_compiled_object_needs_no_operating_system() {
    let source =
        "program p; var n, sum: integer; begin while not eof do begin readln(n); sum := sum + n end; writeln(sum) end.";
    let folder = Folder::new().with("p.pas", source);
    for level in ["-O0", "-O3"] {
        folder.sicpas(&format!("compile p.pas {level} -o p.obj")).ok();
        assert_eq!(folder.feed("run p.obj --dialect sictools", "3\n4\n").ok(), "7\n");
        // As in SicTools, where the first L is 0.
        let transcript = folder.feed("debug p.obj --max-steps 100000", "set $L = 0\ncontinue\ninfo output").ok();
        assert_eq!(transcript, folder.feed("debug p.obj --max-steps 99999", "set $L = 0\ncontinue\ninfo output").ok());
        assert!(!transcript.contains("limit"), "{transcript}");
    }
}

#[test]
fn show_screen_has_what_was_drawn() {
    let folder = Folder::new().with("p.asm", ECHO);
    let waiting = folder.sicpas("show screen p.asm --max-steps 100").ok();
    assert_eq!((rows(&waiting, '│')[0], rows(&waiting, '║').len()), (">", 0));
    let pressed = folder.sicpas("show screen p.asm --keys q").ok();
    assert_eq!((rows(&pressed, '│')[0], &rows(&pressed, '║')[..2]), (">Q", &["", "..F0"][..]));
    let moved = folder.sicpas("show screen p.asm --keys q --text-screen 1x2 --colour-screen 2x1,A040").ok();
    assert_eq!((rows(&moved, '│'), rows(&moved, '║')), (vec![">", "Q"], vec!["..F0"]));
    assert!(folder.sicpas("show screen p.asm --keys q -f svg").ok().contains("&gt;Q"));
    for wrong in ["--text-screen 0x3", "--colour-screen 2048x2048", "--text-screen 80x25,FFFFF", "--keyboard 100000"] {
        folder.sicpas(&format!("show screen p.asm {wrong}")).failed(2);
    }
}

#[test]
fn the_unit_draws_and_clips() {
    let source = "program p; uses sicscreen;
        begin
          fillrect(-5, -5, 7, 6, blue); drawline(2, 1, -1, 4, red); fillcircle(5, 2, 1, green);
          putpixel(64, 0, white); putpixel(0, -1, white); puttext(-1, 0, 'xab'); puttext(79, 1, 'cd');
          waitframes(1);
          if getpixel(0, 3) = red then puttext(0, 2, getkey + '!')
        end.";
    let folder = Folder::new().with("p.pas", source);
    for level in ["-O0", "-O3"] {
        let picture = folder.sicpas(&format!("show screen p.pas {level}")).ok();
        assert_eq!(rows(&picture, '║')[..5], ["C3C3", "....F0..CCCCCC", "..F0....CCCCCC", "F0......CCCCCC", ""]);
        assert_eq!(rows(&picture, '│')[..3], ["ab", &format!("{:>80}", "c"), " !"]);
    }
}

#[test]
fn a_program_without_the_unit_keeps_that_memory() {
    let source = "program p; var a: array[1..20000] of integer; i, sum: integer;
        begin for i := 1 to 20000 do a[i] := 0; for i := 1 to 20000 do sum := sum + a[i]; writeln(sum) end.";
    let run = Folder::new().with("p.pas", source).sicpas("run p.pas");
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), ("0\n", ""));
}

#[test]
fn a_key_is_pressed_again_when_the_past_is_replayed() {
    let commands = "stepi 10\nkey q\ncontinue\nscreen\nreverse-continue\nscreen\ncontinue\nscreen";
    let transcript = Folder::new().with("p.asm", ECHO).feed("debug p.asm", commands).ok();
    let first_rows: Vec<_> =
        transcript.split("(sicpas) screen").skip(1).map(|it| rows(it, '│').first().copied()).collect();
    assert_eq!(first_rows, [Some(">Q"), None, Some(">Q")], "{transcript}");
}

#[test]
fn a_test_can_expect_a_screen() {
    let folder = Folder::new()
        .with("class/a.asm", ECHO)
        .with("class/b.asm", ECHO.replace("#62", "#60"))
        .with("class/c.asm", ECHO.replace("#0xF0", "#0xCC"))
        .with("tests/typed.keys", "x")
        .with("tests/typed.screen", ">X\r\n")
        .with("tests/saved.keys", "y\n");
    folder.write("tests/saved.screen", folder.sicpas("show screen class/a.asm --keys y").ok());
    let marks = folder.sicpas("grade class tests -f csv").ok();
    let expected = [
        "a,2,2,passed,,",
        "b,0,2,wrong output,saved,\"text screen, line 1: expected '>Y', got '<Y'\"",
        "c,1,2,wrong output,saved,\"colour screen, pixel (1, 1): expected F0, got CC\"",
    ];
    assert_eq!(marks.lines().skip(1).collect::<Vec<_>>(), expected);
}

#[test]
fn a_program_that_is_long_enough_to_reach_the_screen_has_not_drawn() {
    let source = format!("P START 0\n +LDA #0xA000\nH J H\n{}", " WORD 1,1,1,1,1,1,1,1,1,1\n".repeat(1400));
    assert_eq!(Folder::new().with("p.asm", source).sicpas("run p.asm").stderr, "");
}
