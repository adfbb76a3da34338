// slidegen in C#, for Unity and Godot .NET. It needs only .NET Standard 2.1 and the native library.
// It uses no reflection, so it may be stripped and compiled ahead of time.

#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using System.Xml;
using System.Xml.Linq;

namespace Slidegen
{
    /// <summary>Each call may take a while, and is safe on any thread.</summary>
    public static class Runtime
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        // Here Unity links the static library into the game.
        const string Library = "__Internal";
#else
        const string Library = "slidegen_runtime";
#endif

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        static extern IntPtr slidegen_call(byte[] request);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        static extern void slidegen_free(IntPtr answer);

#if GODOT_PC && NET
        // Godot loads a game's code from memory, so .NET knows no folder to look for the library in.
        // The game may want SetDllImportResolver for itself, and an assembly can have only one.
        static Runtime()
        {
            var context = System.Runtime.Loader.AssemblyLoadContext.GetLoadContext(typeof(Runtime).Assembly)!;
            context.ResolvingUnmanagedDll += LoadLibrary;
            // The editor could not reload the code while a handler is held.
            context.Unloading += _ => context.ResolvingUnmanagedDll -= LoadLibrary;
        }

        static IntPtr LoadLibrary(System.Reflection.Assembly asker, string name)
        {
            if (name != Library) return IntPtr.Zero;
            string folder = Godot.OS.HasFeature("editor") ? Godot.ProjectSettings.GlobalizePath("res://") : Path.GetDirectoryName(Godot.OS.GetExecutablePath())!;
            string file = OperatingSystem.IsWindows() ? $"{name}.dll" : OperatingSystem.IsMacOS() ? $"lib{name}.dylib" : $"lib{name}.so";
            return NativeLibrary.Load(Path.Combine(folder, file));
        }
#endif

        /// <summary>Answers any request's JSON text. An error is just an answer here.</summary>
        public static string Call(string request)
        {
            IntPtr answer = slidegen_call(Encoding.UTF8.GetBytes(request + "\0"));
            try { return Marshal.PtrToStringUTF8(answer)!; }
            finally { slidegen_free(answer); }
        }

        /// <summary>Reads the text of a pack.json.</summary>
        public static Pack ReadPack(string json)
        {
            XElement pack = KeyMapper.Parse(json);
            foreach (XElement level in pack.Elements("levels").Elements())
            {
                // These are a game's own, of any type, unless the level has a length in place of a par.
                bool hasLength = level.Element("par") == null && (level.Element("solution") ?? level.Element("stars") ?? level.Element("tiles")) != null;
                if (!hasLength) level.Elements("length").Concat(level.Elements("at_least")).Remove();
                // So are limits of any form but slidegen's.
                level.Elements("limits").Where(limits => !limits.Elements().All(IsLimit)).Remove();
                // In format 1 so are the keys of later mechanics.
                if ((level.Element("format") ?? pack.Element("format"))?.Value == "2") continue;
                var parts = level.Elements("pieces").Concat(level.Elements("doors")).Elements();
                level.Elements().Concat(parts.Elements()).Where(key => LaterKeys.Contains(key.Name.LocalName)).Remove();
                level.Elements("doors").Elements().Elements("locked_until").Remove();
            }
            return Read(pack, new Pack());
        }

        static bool IsLimit(XElement key) => (key.Name == "moves" || key.Name == "seconds") && KeyMapper.Number(key) != null;

        static readonly string[] LaterKeys = "mechanics paint crates key needs cycle layers joined joined_until hidden_until star leave_by rough arrows portals coins".Split(' ');

        /// <summary>The level after some moves, which must be legal.</summary>
        public static Position Play(Level level, params Move[] moves) =>
            Read(KeyMapper.Parse(Call(Write(new Request { call = "play", level = level, moves = moves }))), new Position());

        /// <summary>Goes on from the state of an earlier position, or from the start, and tells each piece's reach. Remove and unlock are boosters for a piece.</summary>
        public static Position PlayOn(Level level, string? state, Move[]? moves = null, bool gestures = false, string? remove = null, string? unlock = null) =>
            Read(KeyMapper.Parse(Call(Write(new Request { call = "play", level = level, state = state, moves = moves, reach = true, gestures = gestures, remove = remove, unlock = unlock }))), new Position());

        /// <summary>The best way on after some moves from any state, searching at most so many positions.</summary>
        public static Task<Hint> Hint(Level level, Move[] after, long? maxStates = null, CancellationToken token = default, string? state = null) =>
            Ask(new Request { call = "hint", level = level, state = state, after = after, max_states = maxStates }, new Hint(), token);

        /// <summary>The pack of a recipe in TOML. It throws if the runtime has another generator version, or if it would take more bytes than maxMemory.</summary>
        public static Task<Pack> Generate(string recipe, string seed, CancellationToken token = default, int? generator = null, long? maxMemory = null) =>
            Ask(new Request { call = "generate", recipe = recipe, seed = seed, generator = generator, max_memory = maxMemory }, new Pack(), token);

        /// <summary>One level of a preset, whose id is not one to avoid. It throws as Generate does.</summary>
        public static Task<NewLevel> NewLevel(string preset, string seed, string? grade = null, string? size = null, string[]? avoid = null, int? generator = null, long? maxMemory = null, CancellationToken token = default, string? recipe = null) =>
            Ask(new Request { call = "new_level", recipe = recipe, preset = preset, seed = seed, grade = grade, size = size, avoid = avoid, generator = generator, max_memory = maxMemory }, new NewLevel(), token);

        static async Task<T> Ask<T>(Request request, T answer, CancellationToken token) where T : Answer =>
            Read(KeyMapper.Parse(await CallAside(request, token).ConfigureAwait(false)), answer);

#if UNITY_WEBGL && !UNITY_EDITOR
        // A web build has no threads or timers, so a task that waited for either would never end.
        static Task<string> CallAside(Request request, CancellationToken token) =>
            token.IsCancellationRequested ? Task.FromCanceled<string>(token) : Task.FromResult(Call(Write(request)));
#else
        static async Task<string> CallAside(Request request, CancellationToken token)
        {
            request.ticket = Guid.NewGuid().ToString();
            string text = Write(request);
            Task<string> answer = Task.Run(() => Call(text), token);
            var cancelled = new TaskCompletionSource<bool>();
            using (token.Register(() => cancelled.TrySetResult(true)))
            {
                await Task.WhenAny(answer, cancelled.Task).ConfigureAwait(false);
            }
            // Only a call that has begun can be cancelled, so this goes on until it has ended.
            while (!answer.IsCompleted)
            {
                Call(Write(new Request { call = "cancel", ticket = request.ticket }));
                await Task.WhenAny(answer, Task.Delay(10, CancellationToken.None)).ConfigureAwait(false);
            }
            token.ThrowIfCancellationRequested();
            return await answer.ConfigureAwait(false);
        }
#endif

        static string Write(Request request) => KeyMapper.Print(KeyMapper.Write(request));

        static T Read<T>(XElement json, T answer) where T : Answer
        {
            KeyMapper.Read(json, answer);
            return answer.error == null ? answer : throw new SlidegenException(answer.error);
        }
    }

    public sealed class SlidegenException : Exception
    {
        public SlidegenException(string message) : base(message) { }
    }

    /// <summary>An object of JSON. Its fields have the names of their keys, and one that its kind lacks is null.</summary>
    public abstract class Mapped
    {
        /// <summary>Shows each field to a mapper, which either fills it or writes it out.</summary>
        internal abstract void Map(KeyMapper keys);
    }

    public class Answer : Mapped
    {
        public string? error;

        internal override void Map(KeyMapper keys) => keys.Map("error", ref error);
    }

    public sealed class Position : Answer
    {
        public bool won;
        public int count;
        public Piece[] pieces = { };
        public Mark[]? doors;
        public Crate[]? crates;
        public Cell[]? coins;
        public Move[] legal = { };
        public int[]? tiles;
        public string? grid;
        /// <summary>What PlayOn and Hint go on from, and a game can save.</summary>
        public string state = "";
        public int? stars, moves_left;
        public Reach[]? reach;
        public Notice[] events = { }, shut = { };

        internal override void Map(KeyMapper keys)
        {
            base.Map(keys);
            keys.Map("won", ref won);
            keys.Map("count", ref count);
            keys.Map("pieces", ref pieces, () => new Piece());
            keys.Map("doors", ref doors, () => new Mark());
            keys.Map("crates", ref crates, () => new Crate());
            keys.Map("coins", ref coins, () => new Cell());
            keys.Map("legal", ref legal, () => new Move());
            keys.Map("tiles", ref tiles);
            keys.Map("grid", ref grid);
            keys.Map("state", ref state);
            keys.Map("stars", ref stars);
            keys.Map("moves_left", ref moves_left);
            keys.Map("reach", ref reach, () => new Reach());
            keys.Map("events", ref events, () => new Notice());
            keys.Map("shut", ref shut, () => new Notice());
        }
    }

    /// <summary>Where a piece can be dragged, and from where it can go into a door.</summary>
    public sealed class Reach : Mapped
    {
        public string piece = "";
        public Place[] places = { }, exits = { };

        internal override void Map(KeyMapper keys)
        {
            keys.Map("piece", ref piece);
            keys.Map("places", ref places, () => new Place());
            keys.Map("exits", ref exits, () => new Place());
        }
    }

    /// <summary>Where a piece's top-left corner comes by a path.</summary>
    public sealed class Place : Mapped
    {
        public int x, y;
        public string path = "";
        public bool layer;

        internal override void Map(KeyMapper keys)
        {
            keys.Map("x", ref x);
            keys.Map("y", ref y);
            keys.Map("path", ref path);
            keys.Map("layer", ref layer);
        }
    }

    /// <summary>An event, or a thing that is shut. Doors and crates go by index.</summary>
    public sealed class Notice : Mapped
    {
        public string? @event, piece;
        public int? door, crate, x, y, exits;
        public string[]? needs;

        internal override void Map(KeyMapper keys)
        {
            keys.Map("event", ref @event);
            keys.Map("piece", ref piece);
            keys.Map("door", ref door);
            keys.Map("crate", ref crate);
            keys.Map("x", ref x);
            keys.Map("y", ref y);
            keys.Map("exits", ref exits);
            keys.Map("needs", ref needs);
        }
    }

    /// <summary>It has moves if its status is "solved", and else a reason.</summary>
    public sealed class Hint : Answer
    {
        public string status = "";
        public string? reason;
        public Move[]? moves;
        public int? to_go, undo, at_least;
        public bool shortest;

        internal override void Map(KeyMapper keys)
        {
            base.Map(keys);
            keys.Map("status", ref status);
            keys.Map("reason", ref reason);
            keys.Map("moves", ref moves, () => new Move());
            keys.Map("to_go", ref to_go);
            keys.Map("undo", ref undo);
            keys.Map("at_least", ref at_least);
            keys.Map("shortest", ref shortest);
        }
    }

    /// <summary>It has a level if its status is "solved", and else a reason.</summary>
    public sealed class NewLevel : Answer
    {
        public string status = "";
        public string? reason;
        public Level? level;
        public int generator;

        internal override void Map(KeyMapper keys)
        {
            base.Map(keys);
            keys.Map("status", ref status);
            keys.Map("reason", ref reason);
            keys.Map("level", ref level, () => new Level());
            keys.Map("generator", ref generator);
        }
    }

    sealed class Request : Mapped
    {
        public string? call, ticket, recipe, seed, preset, grade, size, state, remove, unlock;
        public bool reach, gestures;
        public string[]? avoid;
        public int? generator;
        public Level? level;
        public Move[]? moves, after;
        public long? max_states, max_memory;

        internal override void Map(KeyMapper keys)
        {
            keys.Map("call", ref call);
            keys.Map("ticket", ref ticket);
            keys.Map("recipe", ref recipe);
            keys.Map("seed", ref seed);
            keys.Map("preset", ref preset);
            keys.Map("grade", ref grade);
            keys.Map("size", ref size);
            keys.Map("state", ref state);
            keys.Map("remove", ref remove);
            keys.Map("unlock", ref unlock);
            keys.Map("reach", ref reach);
            keys.Map("gestures", ref gestures);
            keys.Map("avoid", ref avoid);
            keys.Map("generator", ref generator);
            keys.Map("level", ref level, () => new Level());
            keys.Map("moves", ref moves, () => new Move());
            keys.Map("after", ref after, () => new Move());
            keys.Map("max_states", ref max_states);
            keys.Map("max_memory", ref max_memory);
        }
    }

    public sealed partial class Move
    {
        public override string ToString() => path == null ? $"{cell}={digit}" : $"{piece} {path}".Trim();
    }

    /// <summary>
    /// Copies fields from or to JSON. The only parser that both Unity and Godot come with shows JSON
    /// as XML, as in <c>&lt;par type="number"&gt;3&lt;/par&gt;</c>. A value of the wrong type counts as
    /// missing, since the key is then the game's own.
    /// </summary>
    sealed class KeyMapper
    {
        readonly XElement json;
        readonly bool isWriting;

        KeyMapper(XElement json, bool isWriting) => (this.json, this.isWriting) = (json, isWriting);

        public static XElement Parse(string text)
        {
            using var reader = JsonReaderWriterFactory.CreateJsonReader(Encoding.UTF8.GetBytes(text), XmlDictionaryReaderQuotas.Max);
            return XElement.Load(reader);
        }

        public static string Print(XElement value)
        {
            using var stream = new MemoryStream();
            using var writer = JsonReaderWriterFactory.CreateJsonWriter(stream);
            new XElement("root", value.Attributes(), value.Nodes()).WriteTo(writer);
            writer.Flush();
            return Encoding.UTF8.GetString(stream.ToArray());
        }

        public static T? Read<T>(XElement json, T fields) where T : Mapped
        {
            if (!Is(json, "object")) return null;
            fields.Map(new KeyMapper(json, isWriting: false));
            return fields;
        }

        public static XElement Write(Mapped fields)
        {
            XElement json = Value("object", null);
            fields.Map(new KeyMapper(json, isWriting: true));
            return json;
        }

        public void Map(string key, [NotNullIfNotNull("field")] ref string? field) => Copy(key, ref field, Text, Write);
        public void Map(string key, ref int field) => Copy(key, ref field, it => Number(it) ?? 0, it => Write(it));
        public void Map(string key, ref int? field) => Copy(key, ref field, Number, it => Write(it!.Value));
        public void Map(string key, ref long? field) => Copy(key, ref field, it => Number(it), it => Write(it!.Value));
        public void Map(string key, ref bool field) => Copy(key, ref field, it => Is(it, "boolean") && it.Value == "true", it => it ? Value("boolean", "true") : null);
        public void Map(string key, [NotNullIfNotNull("field")] ref string[]? field) => CopyList(key, ref field, Text, Write);
        public void Map(string key, [NotNullIfNotNull("field")] ref int[]? field) => CopyList(key, ref field, it => Number(it), (int it) => Write(it));
        public void Map<T>(string key, ref T? field, Func<T> make) where T : Mapped => Copy(key, ref field, it => Read(it, make()), Write);
        public void Map<T>(string key, [NotNullIfNotNull("field")] ref T[]? field, Func<T> make) where T : Mapped => CopyList(key, ref field, it => Read(it, make()), Write);
        public void MapUnlessZero(string key, ref int field) => Copy(key, ref field, it => Number(it) ?? 0, it => it == 0 ? null : Write(it));
        public void MapAsText(string key, ref string? field) => Copy(key, ref field, it => Is(it, "null") ? null : Print(it), Parse);

        void Copy<T>(string key, [NotNullIfNotNull("field")] ref T? field, Func<XElement, T?> read, Func<T, XElement?> write)
        {
            if (!isWriting)
            {
                if (json.Element(key) is { } found) field = read(found) ?? field;
            }
            else if (field != null && write(field) is { } value)
            {
                value.Name = key;
                json.Add(value);
            }
        }

        void CopyList<T>(string key, [NotNullIfNotNull("field")] ref T[]? field, Func<XElement, object?> read, Func<T, XElement> write) =>
            Copy(key, ref field, it => Is(it, "array") ? it.Elements().Select(read).OfType<T>().ToArray() : null, it => Value("array", it.Select(write)));

        static bool Is(XElement value, string type) => value.Attribute("type")?.Value == type;
        static string? Text(XElement value) => Is(value, "string") ? value.Value : null;
        public static int? Number(XElement value) =>
            Is(value, "number") && int.TryParse(value.Value, NumberStyles.Float, CultureInfo.InvariantCulture, out int number) ? number : (int?)null;

        static XElement Value(string type, object? content) => new XElement("item", new XAttribute("type", type), content);
        static XElement Write(string text) => Value("string", text);
        static XElement Write(long number) => Value("number", number.ToString(CultureInfo.InvariantCulture));
    }
}

// The rest is written from docs/pack.schema.json by `node runtime/js/types/write.js`.

namespace Slidegen
{
    /// <summary>A goal, a door, a wall, a hole, a painted cell, an arrow or a portal.</summary>
    public sealed partial class Mark : Cell
    {
        public string? colour;
        /// <summary>It is open only while the character at (exits modulo the length) is 1.</summary>
        public string? cycle;
        /// <summary>The number of its cells, which run right or down from the first.</summary>
        public int? length;
        /// <summary>It takes nothing before this many pieces have left.</summary>
        public int? locked_until;
        /// <summary>It takes nothing while a piece with any of these keys is on the board.</summary>
        public string[]? needs;
        /// <summary>The id of the piece.</summary>
        public string? piece;
        public string? side;
        /// <summary>Whether it takes star pieces, as well as the others of its colour.</summary>
        public bool star;
        /// <summary>The column of the cell that it leads to.</summary>
        public int? to_x;
        /// <summary>The row of that cell.</summary>
        public int? to_y;
        /// <summary>The way that a piece goes on.</summary>
        public string? way;

        internal override void Map(KeyMapper keys)
        {
            base.Map(keys);
            keys.Map("colour", ref colour);
            keys.Map("cycle", ref cycle);
            keys.Map("length", ref length);
            keys.Map("locked_until", ref locked_until);
            keys.Map("needs", ref needs);
            keys.Map("piece", ref piece);
            keys.Map("side", ref side);
            keys.Map("star", ref star);
            keys.Map("to_x", ref to_x);
            keys.Map("to_y", ref to_y);
            keys.Map("way", ref way);
        }
    }

    /// <summary>A level. Its `kind` tells which keys it has.</summary>
    public sealed partial class Level : Mapped
    {
        /// <summary>The filled grid, row by row.</summary>
        public string? answer;
        /// <summary>Cells that turn a sliding piece, if it has one cell and no axis.</summary>
        public Mark[]? arrows;
        /// <summary>Beside `length`: no solution has fewer moves.</summary>
        public int? at_least;
        /// <summary>Cells that nothing may cover.</summary>
        public Cell[]? blockers;
        /// <summary>The name of its chapter.</summary>
        public string? chapter;
        /// <summary>Up to 32 cells, each of which a piece with a goal must come to cover.</summary>
        public Cell[]? coins;
        /// <summary>Lids over some cells. Until one is open, no piece under it moves, and none enters or leaves across it.</summary>
        public Crate[]? crates;
        /// <summary>The day on which it is the daily puzzle.</summary>
        public string? date;
        /// <summary>The moves of its solution by which no piece leaves or loses a layer.</summary>
        public int? detours;
        /// <summary>The ways out. Each lies along one side of a run of cells, and beyond it is the edge or a blocker.</summary>
        public Mark[]? doors;
        /// <summary>Whether the edge stops a piece (wall), no move may depend on it (open), or a piece comes back in on the other side (wrap, which needs format 2).</summary>
        public string? edge;
        /// <summary>The side of the frame that is drawn open beside the ruby's goal. It changes no rule.</summary>
        public string? exit;
        /// <summary>The game's own data, of any type. It is JSON text.</summary>
        public string? extra;
        /// <summary>2 if it has `mechanics`.</summary>
        public int? format;
        /// <summary>Cells that only the ruby may cover.</summary>
        public Cell[]? gates;
        /// <summary>The cells, row by row, with a full stop for an empty one.</summary>
        public string? givens;
        /// <summary>Where the top-left corner of a piece's bounding box must end. A piece has at most one, and a ruby must.</summary>
        public Mark[]? goals;
        /// <summary>How hard it is.</summary>
        public string? grade;
        /// <summary>The number of rows.</summary>
        public int? height;
        /// <summary>Cells that take one-cell pieces of their colour. No other one-cell piece may enter.</summary>
        public Mark[]? holes;
        /// <summary>What a game keys saves on. Where it is left out, it is a hash of the puzzle.</summary>
        public string? id;
        /// <summary>The kind of puzzle.</summary>
        public string kind = "";
        /// <summary>In place of `par`: the moves of its solution, which are not proven the fewest.</summary>
        public int? length;
        /// <summary>What a player may take.</summary>
        public Limits? limits;
        /// <summary>Those of its mechanics that format 1 lacks.</summary>
        public string[]? mechanics;
        /// <summary>How far one move takes a piece: one cell (step), straight on (slide) or by any path (drag).</summary>
        public string? metric;
        /// <summary>Whether a move sends one piece (single) or all of them (tilt).</summary>
        public string? motion;
        /// <summary>A solution: for each move, the way that the tile goes.</summary>
        public string? moves;
        /// <summary>A name for people.</summary>
        public string? name;
        /// <summary>Those of the blockers that are drawn as lying outside the board. It changes no rule.</summary>
        public Cell[]? outside;
        /// <summary>Cells that only pieces of one colour may come to cover, or leave across.</summary>
        public Mark[]? paint;
        /// <summary>The fewest moves that solve it.</summary>
        public int? par;
        /// <summary>The pieces where they start. Each is some cells that move as one.</summary>
        public Piece[]? pieces;
        /// <summary>What a designer has set, and so does not follow from its par. A game can ignore it.</summary>
        public string[]? pinned;
        /// <summary>Cells that put a piece of one cell on another, where it stops. Each leads one way.</summary>
        public Mark[]? portals;
        /// <summary>Cells on which a piece stops, as soon as it comes to cover one.</summary>
        public Cell[]? rough;
        /// <summary>A solution in `par` moves, or else in `length`.</summary>
        public Move[]? solution;
        /// <summary>What earns stars.</summary>
        public Stars? stars;
        /// <summary>How the tiles must end, if not as 1, 2, ... with the blank last.</summary>
        public int[]? target;
        /// <summary>The path of its picture, from the folder of this file.</summary>
        public string? thumbnail;
        /// <summary>The tiles, row by row, with 0 for the blank.</summary>
        public int[]? tiles;
        /// <summary>Walls between cells, which no piece crosses or straddles.</summary>
        public Mark[]? walls;
        /// <summary>The number of columns.</summary>
        public int? width;

        internal override void Map(KeyMapper keys)
        {
            keys.Map("answer", ref answer);
            keys.Map("arrows", ref arrows, () => new Mark());
            keys.Map("at_least", ref at_least);
            keys.Map("blockers", ref blockers, () => new Cell());
            keys.Map("chapter", ref chapter);
            keys.Map("coins", ref coins, () => new Cell());
            keys.Map("crates", ref crates, () => new Crate());
            keys.Map("date", ref date);
            keys.Map("detours", ref detours);
            keys.Map("doors", ref doors, () => new Mark());
            keys.Map("edge", ref edge);
            keys.Map("exit", ref exit);
            keys.MapAsText("extra", ref extra);
            keys.Map("format", ref format);
            keys.Map("gates", ref gates, () => new Cell());
            keys.Map("givens", ref givens);
            keys.Map("goals", ref goals, () => new Mark());
            keys.Map("grade", ref grade);
            keys.Map("height", ref height);
            keys.Map("holes", ref holes, () => new Mark());
            keys.Map("id", ref id);
            keys.Map("kind", ref kind);
            keys.Map("length", ref length);
            keys.Map("limits", ref limits, () => new Limits());
            keys.Map("mechanics", ref mechanics);
            keys.Map("metric", ref metric);
            keys.Map("motion", ref motion);
            keys.Map("moves", ref moves);
            keys.Map("name", ref name);
            keys.Map("outside", ref outside, () => new Cell());
            keys.Map("paint", ref paint, () => new Mark());
            keys.Map("par", ref par);
            keys.Map("pieces", ref pieces, () => new Piece());
            keys.Map("pinned", ref pinned);
            keys.Map("portals", ref portals, () => new Mark());
            keys.Map("rough", ref rough, () => new Cell());
            keys.Map("solution", ref solution, () => new Move());
            keys.Map("stars", ref stars, () => new Stars());
            keys.Map("target", ref target);
            keys.Map("thumbnail", ref thumbnail);
            keys.Map("tiles", ref tiles);
            keys.Map("walls", ref walls, () => new Mark());
            keys.Map("width", ref width);
        }
    }

    /// <summary>A square of the board.</summary>
    public partial class Cell : Mapped
    {
        /// <summary>The column of the square, from 0 at the left.</summary>
        public int x;
        /// <summary>The row of the square, from 0 at the top.</summary>
        public int y;

        internal override void Map(KeyMapper keys)
        {
            keys.Map("x", ref x);
            keys.Map("y", ref y);
        }
    }

    /// <summary>A named part of the pack, such as a world.</summary>
    public sealed partial class Chapter : Mapped
    {
        /// <summary>The game's own data, of any type. It is JSON text.</summary>
        public string? extra;
        /// <summary>What its levels give as their `chapter`.</summary>
        public string name = "";

        internal override void Map(KeyMapper keys)
        {
            keys.MapAsText("extra", ref extra);
            keys.Map("name", ref name);
        }
    }

    /// <summary>A crate.</summary>
    public sealed partial class Crate : Mapped
    {
        /// <summary>The cells that it covers.</summary>
        public Cell[] cells = { };
        /// <summary>It is shut before this many pieces have left.</summary>
        public int locked_until;
        /// <summary>It is shut while a piece with any of these keys is on the board.</summary>
        public string[]? needs;

        internal override void Map(KeyMapper keys)
        {
            keys.Map("cells", ref cells, () => new Cell());
            keys.MapUnlessZero("locked_until", ref locked_until);
            keys.Map("needs", ref needs);
        }
    }

    /// <summary>A piece of a block, door or ice level.</summary>
    public sealed partial class Piece : Mapped
    {
        /// <summary>The ways that it may slide.</summary>
        public string? axis;
        /// <summary>The cells that it covers at the start.</summary>
        public Cell[] cells = { };
        /// <summary>The colour of the doors or holes that take it. With one it must leave, and without one it never does.</summary>
        public string? colour;
        /// <summary>It can move only while the character at (exits modulo the length) is 1.</summary>
        public string? cycle;
        /// <summary>Before this many pieces have left, its colour is not shown and no door takes it.</summary>
        public int hidden_until;
        /// <summary>What goals and moves call it. No other piece of the level has the same.</summary>
        public string id = "";
        /// <summary>The name of its group. Pieces of one group move as one, and leave one at a time.</summary>
        public string? joined;
        /// <summary>It is free of its group once this many pieces have left.</summary>
        public int joined_until;
        /// <summary>While it is on the board, whatever needs this key is shut.</summary>
        public string? key;
        /// <summary>The colours under its `colour`, outermost first. The step that would take it out takes off its outer colour instead, and ends the move.</summary>
        public string[]? layers;
        /// <summary>It has a bomb, and must be among the first this many pieces to leave.</summary>
        public int leave_by;
        /// <summary>It cannot move before this many pieces have left.</summary>
        public int locked_until;
        /// <summary>It cannot move while a piece with any of these keys is on the board.</summary>
        public string[]? needs;
        /// <summary>Whether only a door with a star takes it.</summary>
        public bool star;
        /// <summary>Exactly one piece is the ruby. A diamond's cells are all connected, and an opal's are not.</summary>
        public string? type;

        internal override void Map(KeyMapper keys)
        {
            keys.Map("axis", ref axis);
            keys.Map("cells", ref cells, () => new Cell());
            keys.Map("colour", ref colour);
            keys.Map("cycle", ref cycle);
            keys.MapUnlessZero("hidden_until", ref hidden_until);
            keys.Map("id", ref id);
            keys.Map("joined", ref joined);
            keys.MapUnlessZero("joined_until", ref joined_until);
            keys.Map("key", ref key);
            keys.Map("layers", ref layers);
            keys.MapUnlessZero("leave_by", ref leave_by);
            keys.MapUnlessZero("locked_until", ref locked_until);
            keys.Map("needs", ref needs);
            keys.Map("star", ref star);
            keys.Map("type", ref type);
        }
    }

    /// <summary>The most that a player may take before the level is lost.</summary>
    public sealed partial class Limits : Mapped
    {
        /// <summary>The most moves.</summary>
        public int? moves;
        /// <summary>The most seconds.</summary>
        public int? seconds;

        internal override void Map(KeyMapper keys)
        {
            keys.Map("moves", ref moves);
            keys.Map("seconds", ref seconds);
        }
    }

    /// <summary>A piece and its path, a tilt's path alone, or a Sudoku's cell and digit.</summary>
    public sealed partial class Move : Mapped
    {
        /// <summary>A Sudoku's cell, from 0 to 80.</summary>
        public int? cell;
        /// <summary>The digit for that cell, or 0 to rub one out.</summary>
        public int? digit;
        /// <summary>One of U, D, L and R for each cell travelled. A tilt has one.</summary>
        public string? path;
        /// <summary>The id of the piece. A tilt has none.</summary>
        public string? piece;

        internal override void Map(KeyMapper keys)
        {
            keys.Map("cell", ref cell);
            keys.Map("digit", ref digit);
            keys.Map("path", ref path);
            keys.Map("piece", ref piece);
        }
    }

    /// <summary>Levels in playing order.</summary>
    public sealed partial class Pack : Answer
    {
        /// <summary>The parts that its levels name, in playing order.</summary>
        public Chapter[]? chapters;
        /// <summary>The game's own data, of any type. It is JSON text.</summary>
        public string? extra;
        /// <summary>The highest pack format among its levels.</summary>
        public int format;
        /// <summary>Whether it has fewer levels than its recipe asks for.</summary>
        public bool incomplete;
        /// <summary>The levels, in playing order.</summary>
        public Level[] levels = { };
        /// <summary>A name for people.</summary>
        public string? name;
        /// <summary>The generator's record of how it made the pack. A game can ignore it.</summary>
        public Recipe? recipe;

        internal override void Map(KeyMapper keys)
        {
            base.Map(keys);
            keys.Map("chapters", ref chapters, () => new Chapter());
            keys.MapAsText("extra", ref extra);
            keys.Map("format", ref format);
            keys.Map("incomplete", ref incomplete);
            keys.Map("levels", ref levels, () => new Level());
            keys.Map("name", ref name);
            keys.Map("recipe", ref recipe, () => new Recipe());
        }
    }

    /// <summary>The most moves that earn each number of stars.</summary>
    public sealed partial class Stars : Mapped
    {
        /// <summary>The most moves for one star.</summary>
        public int one;
        /// <summary>The most moves for three stars.</summary>
        public int three;
        /// <summary>The most moves for two stars.</summary>
        public int two;

        internal override void Map(KeyMapper keys)
        {
            keys.Map("one", ref one);
            keys.Map("three", ref three);
            keys.Map("two", ref two);
        }
    }

    /// <summary>How a pack was made.</summary>
    public sealed partial class Recipe : Mapped
    {
        public Batch[] batches = { };
        public string? seed;

        internal override void Map(KeyMapper keys)
        {
            keys.Map("batches", ref batches, () => new Batch());
            keys.Map("seed", ref seed);
        }
    }

    /// <summary>The levels that one run made.</summary>
    public sealed partial class Batch : Mapped
    {
        /// <summary>The generator's version.</summary>
        public int generator;

        internal override void Map(KeyMapper keys)
        {
            keys.Map("generator", ref generator);
        }
    }
}
