// Makes the day's level, makes a wrong move in it, takes a hint and wins.
//
//   cargo build --release -p slidegen-runtime
//   LD_LIBRARY_PATH=target/release dotnet run --project runtime/csharp/Example~

#nullable enable

using System;
using System.Globalization;
using System.Linq;
using System.Threading.Tasks;
using Slidegen;

static class Example
{
    static async Task Main(string[] args)
    {
        string date = args.FirstOrDefault() ?? DateTime.UtcNow.ToString("yyyy-MM-dd", CultureInfo.InvariantCulture);

        // One seed and generator version give every player the same level.
        Level level = (await Runtime.Generate("count = 1\npar = 12\nempty = 7", date)).levels[0];
        Console.WriteLine($"The level of {date} is {level.id}, with par {level.par}");

        foreach (Move move in Runtime.Play(level).legal)
        {
            Hint hint = await Runtime.Hint(level, new[] { move });
            Move[] rest = hint.moves ?? throw new InvalidOperationException(hint.reason);
            // After a right move, fewer than par are left.
            if (hint.to_go < level.par) continue;
            Console.WriteLine($"{move} is wrong. The hint is {rest[0]}, with {hint.to_go} to go");

            Position end = Runtime.Play(level, rest.Prepend(move).ToArray());
            Console.WriteLine($"{(end.won ? "Won" : "Not won")} in {end.count} moves");
            break;
        }
    }
}
