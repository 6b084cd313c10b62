{ Asks for a name, and greets it. }
program hello;
var name: string;
begin
  write('Who is there? ');
  readln(name);
  writeln('Hello, ', name, '!')
end.
