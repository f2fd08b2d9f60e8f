// What the page knows of each problem: words, symbols and examples. The rules stay on the server.

/** @import { Problem, ProblemId } from "./types.js" */

/** @type {Record<ProblemId, Problem>} */
export const PROBLEMS = {
  "monster-maze": {
    id: "monster-maze",
    rules:
      "Reach the flag in the least time. A move takes a second, and a fight takes as many more as the monster is strong.",
    symbols: { floor: ".", wall: "#", start: "S", goal: "E" },
    brushes: [
      ["wall", "Wall"],
      ["floor", "Floor"],
      ["start", "Start"],
      ["goal", "Goal"],
      ["monster", "Monster"],
    ],
    examples: [
      {
        name: "The dungeon",
        rows: [
          "S........#...",
          ".#5#.#3###.#.",
          "..2#.#.#...#.",
          "####.###.#5#.",
          "..2..#...#.#.",
          ".###.#4#.#.#5",
          ".#4..#....3..",
          ".#######.#.#.",
          "...4......86E",
        ],
      },
      {
        name: "Fight or walk round",
        rows: ["....#....", ".##.#.##.", "S.1...9.E"],
      },
      { name: "HDU 1026 sample", rows: ["S##.1.", "..#.2.", "2...#.", "...##.", "#####E"] },
      { name: "No way out", rows: ["S##...", "..##1.", "2...#.", "...##.", "#####E"] },
    ],
  },
  "bomb-maze": {
    id: "bomb-maze",
    rules:
      "Reach an exit in the fewest moves. The timer drops by one a move and must never reach 0. A reset refills it.",
    symbols: { floor: ".", wall: "#", start: "S", goal: "E", reset: "R" },
    brushes: [
      ["wall", "Wall"],
      ["floor", "Floor"],
      ["start", "Start"],
      ["goal", "Exit"],
      ["reset", "Reset"],
    ],
    examples: [
      {
        name: "Detours",
        timer: 9,
        rows: [
          "S#...........",
          ".#.###.###.#R",
          ".......R.....",
          ".###.#.#####.",
          ".........R.#.",
          ".###.#R#.#.#.",
          ".....#.#.#.#.",
          ".#R#.#.#.#R#R",
          "R#.....#..R#E",
        ],
      },
      {
        name: "HDU 1072 sample",
        rows: [".S.....R", ".###.##.", ".R.#..#.", ".####E#.", "..R....."],
      },
      { name: "One move short", rows: ["S..#...", "##.#.#.", "R....#E"], timer: 10 },
    ],
  },
  sokoban: {
    id: "sokoban",
    rules: "Push every box onto a goal. The player pushes one box at a time, and can never pull.",
    // A row of spaces alone would be dropped as a blank line, so floor is a dash.
    symbols: {
      floor: "-",
      wall: "#",
      player: "@",
      box: "$",
      goal: ".",
      box_on_goal: "*",
      player_on_goal: "+",
    },
    brushes: [
      ["wall", "Wall"],
      ["floor", "Floor"],
      ["player", "Player"],
      ["box", "Box"],
      ["goal", "Goal"],
      ["box_on_goal", "Box on goal"],
    ],
    examples: [
      {
        name: "The storeroom",
        rows: ["##----###", "#--$#---#", "#-#--$--.", "@--$-#--.", "#-#-----.", "#---##--#"],
      },
      {
        name: "There and back",
        rows: ["####---", ".@-$---", "####---"],
      },
      { name: "HDU 1254 sample", rows: ["-.---", "#-#@-", "--#--", "#-$--", "-----"] },
      { name: "Stuck on the wall", rows: ["--$--", "-----", "@---."] },
    ],
  },
};
