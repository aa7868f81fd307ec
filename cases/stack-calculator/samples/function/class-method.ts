export class StackCalculator {
  private stack: number[] = [];
  private a?: number;
  private b?: number;
  private output: string[] = [];

  executeCommands(commands: string[]): string[] {
    commands.forEach((command) => this.execute(command));
    return this.output;
  }

  private execute(command: string): void {
    if (['PUSH0', 'PUSH1', 'PUSH2'].includes(command)) this.push(Number(command.slice(4)));
    else if (command === 'POPA') this.a = this.pop() ?? this.a;
    else if (command === 'POPB') this.b = this.pop() ?? this.b;
    else if (command === 'PRINT') this.output.push(String(this.stack.pop() ?? 'EMPTY'));
    else if (['ADD', 'SUB', 'SWAP'].includes(command)) this.compute(command);
    else this.output.push('UNKNOWN');
  }

  private compute(command: string): void {
    const { a, b } = this;
    if (a === undefined || b === undefined) this.output.push('ERROR');
    else if (command === 'SWAP') [this.a, this.b] = [b, a];
    else this.push(command === 'ADD' ? a + b : a - b);
  }

  private push(value: number): void {
    if (this.stack.length < 8) this.stack.push(value);
    else this.output.push('OVERFLOW');
  }

  private pop(): number | undefined {
    if (this.stack.length === 0) this.output.push('EMPTY');
    return this.stack.pop();
  }
}
