// Run with -p:StartupObject=Tests, and the packs to play.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using Slidegen;

static class Tests
{
    static readonly string EveryMechanic = @"{'format': 2, 'levels': [{
        'kind': 'doors', 'format': 2, 'width': 2, 'height': 2, 'metric': 'drag', 'extra': {'any key': [[1]]},
        'doors': [{'colour': 'red', 'x': 0, 'y': 0, 'side': 'top', 'length': 2, 'star': true, 'cycle': '110'}],
        'paint': [{'x': 0, 'y': 1, 'colour': 'red'}], 'crates': [{'cells': [{'x': 1, 'y': 1}], 'needs': ['gold']}],
        'pieces': [
            {'id': 'a', 'colour': 'red', 'cells': [{'x': 0, 'y': 0}], 'key': 'gold', 'star': true, 'leave_by': 1, 'joined': 'A', 'joined_until': 1, 'cycle': '10'},
            {'id': 'b', 'colour': 'red', 'cells': [{'x': 1, 'y': 0}], 'hidden_until': 1, 'layers': ['red'], 'needs': ['gold'], 'joined': 'A'}]}]}".Replace('\'', '"');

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
        Position fresh = Runtime.PlayOn(guarded, null, gestures: true);
        Position boosted = Runtime.PlayOn(guarded, fresh.state, remove: fresh.reach![0].piece);
        Check(Array.Exists(fresh.shut, it => it.door != null && it.exits > 0), "a locked door is shut");
        Check(boosted.events[0].@event == "left" && fresh.reach[0].places[0].path == "", "a booster is an event");
        Hint rest = await Runtime.Hint(guarded, Array.Empty<Move>(), state: boosted.state);
        Check(Runtime.PlayOn(guarded, boosted.state, rest.moves).stars == 3, "a state goes on");
        Level mixed = Runtime.ReadPack(EveryMechanic).levels[0];
        Position start = Runtime.Play(mixed);
        Check(start.pieces[0] is { key: "gold", star: true, leave_by: 1, joined: "A", joined_until: 1, cycle: "10" }, "a piece's mechanics are sent back");
        Check(start.pieces[1] is { hidden_until: 1, layers: { Length: 1 }, needs: { Length: 1 } }, "so are its lists");
        Check(start.doors![0] is { star: true, cycle: "110" } && start.crates![0].needs![0] == "gold" && mixed.paint![0].colour == "red", "so is the floor");
        Check(mixed.extra == "{\"any key\":[[1]]}", "extra is JSON text");
        Level own = Runtime.ReadPack(EveryMechanic.Replace("\"format\": 2", "\"format\": 1").Replace("[\"red\"]", "2")).levels[0];
        Check(own.pieces![0].key == null && Runtime.Play(own).crates == null, "in format 1 such keys are the game's own");
        Level maze = (await Runtime.Generate("preset = 'maze'\ncount = 1\npar = 12\narrows = 1\nportals = 1\ncoins = 1\nedge = 'wrap'", "1")).levels[0];
        Check(Runtime.Play(maze).coins!.Length == 1 && Runtime.Play(maze, maze.solution!).won, "the floor of ice is sent back");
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
        Level[] unproven = Runtime.ReadPack(@"{'format': 1, 'levels': [{'kind': 'ice', 'length': 9, 'at_least': 7, 'solution': [], 'limits': {'seconds': 30}},
            {'kind': 'ice', 'par': 3, 'length': 'short', 'at_least': 1, 'limits': {'moves': 'few'}}]}".Replace('\'', '"')).levels;
        Check(unproven[0] is { length: 9, at_least: 7 }, "a length comes with its bound");
        Check(unproven[1] is { length: null, at_least: null }, "beside a par, those keys are the game's");
        Check(unproven[0].limits is { moves: null, seconds: 30 } && unproven[1].limits == null, "limits are read");
        Pack odd = Runtime.ReadPack(@"{'format': 1, 'chapters': 3, 'extra': 'ö\n', 'levels': [
            {'kind': 'tiles', 'name': ' ', 'date': 5, 'width': 2.0, 'height': 2, 'tiles': [1, 2, 0, 3], 'pinned': ['grade'], 'extra': null}]}".Replace('\'', '"'));
        Check(odd is { chapters: null, extra: "\"ö\\n\"" } && odd.levels[0] is { name: " ", date: null, extra: null }, "keys of other types are skipped");
        Check(Runtime.Play(odd.levels[0]).tiles![2] == 0 && odd.levels[0].pinned![0] == "grade", "lists of numbers and of text are read");
        Check(packs.Length > 0, "there are packs");
        string[] risky = UsedMembers().Where(NeedsReflection).Select(it => $"{it.DeclaringType}.{it.Name}").ToArray();
        Check(risky.Length == 0, $"stripping is safe, given {string.Join(", ", risky)}");
    }

    // What this program uses of .NET, by the rows of its table of member references.
    static IEnumerable<MemberInfo> UsedMembers()
    {
        for (int token = 0x0A000001; ; token++)
        {
            MemberInfo member;
            try { member = typeof(Runtime).Module.ResolveMember(token)!; }
            catch (ArgumentOutOfRangeException) { yield break; }
            // It is a member of a type whose arguments only its caller knows.
            catch (ArgumentException) { continue; }
            // The loop's own means.
            if (member.DeclaringType != typeof(Module)) yield return member;
        }
    }

    // .NET's trimmer and its ahead-of-time compiler warn of the same marks.
    static bool NeedsReflection(MemberInfo member) =>
        member.CustomAttributes.Concat(member.DeclaringType!.CustomAttributes)
            .Any(it => it.AttributeType.Name is "RequiresUnreferencedCodeAttribute" or "RequiresDynamicCodeAttribute");

    static void Check(bool holds, string claim)
    {
        if (!holds) throw new InvalidOperationException($"It is not so that {claim}");
    }
}
