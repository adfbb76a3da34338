// Run with -p:StartupObject=Tests, and the packs to play.

using System;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Slidegen;

static class Tests
{
    static async Task Main(string[] packs)
    {
        foreach (string path in packs)
        {
            Level level = Runtime.ReadPack(File.ReadAllText(path)).levels[1];
            Hint hint = await Runtime.Hint(level, Array.Empty<Move>());
            Check(hint.shortest && (level.par ?? hint.to_go) == hint.to_go, $"{path}: a hint has the par");
            Check(Runtime.Play(level, hint.moves!).won, $"{path}: a hint wins");
        }
        Pack locked = await Runtime.Generate("preset = 'doors'\ncount = 1\ndoor_locks = 1", "1");
        Level guarded = locked.levels[0];
        Check(locked.format == 2 && guarded.mechanics![0] == "door_locks", "format 2 is read");
        Check(Array.Exists(guarded.doors!, door => door.locked_until > 0), "a door's lock is kept");
        Check((await Runtime.Hint(guarded, Array.Empty<Move>())).to_go == guarded.par, "the lock is sent back");
        Task<Pack> refused = Runtime.Generate("'größe' = 1", "1");
        await Task.WhenAny(refused);
        Check(refused.Exception?.InnerException?.Message.Contains("größe") == true, "an error is thrown");
        NewLevel first = await Runtime.NewLevel("lockout", "1", "easy");
        NewLevel second = await Runtime.NewLevel("lockout", "1", "easy", avoid: new[] { first.level!.id! }, generator: first.generator);
        Check(second.level!.id != first.level.id, "a level is avoided");
        foreach (var (request, key) in new[]
        {
            (Runtime.Generate("count = 1", "1", generator: first.generator + 1), "`generator`"),
            (Runtime.Generate("count = 1", "1", maxMemory: 1000), "`max_memory`"),
        })
        {
            await Task.WhenAny(request);
            Check(request.Exception?.InnerException?.Message.Contains(key) == true, $"{key} is heeded");
        }
        foreach (int milliseconds in new[] { 0, 1, 200 })
        {
            using var source = new CancellationTokenSource(milliseconds);
            Task<Pack> endless = Runtime.Generate("count = 5000", "1", source.Token);
            await Task.WhenAny(endless);
            Check(endless.IsCanceled, "a call is cancelled");
        }
        Check(packs.Length > 0, "there are packs");
    }

    static void Check(bool holds, string claim)
    {
        if (!holds) throw new InvalidOperationException($"It is not so that {claim}");
    }
}
