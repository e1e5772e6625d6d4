#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <regex>
#include <set>

#include "isa/instruction_set.hh"
#include "test_gpu.hh"

namespace softgpu::isa::test {
namespace {

// The first two words of an instruction with opcode 0, and where its opcode goes.
struct Encoding {
  U32 first, second;
  unsigned opcodeShift, opcodes;
};

constexpr Encoding kEncodings[] = {
    {0x80000000, 0, 23, 96},             // SOP2
    {0xb0000001, 0, 23, 29},             // SOPK
    {0xbe800000, 0, 8, 256},             // SOP1
    {0xbf000000, 0, 16, 128},            // SOPC
    {0xbf800000, 0, 16, 128},            // SOPP
    {0xf4000000, 0xfa000000, 18, 256},   // SMEM
    {0xf4000000, 0, 18, 256},            //
    {0x00000100, 0, 25, 62},             // VOP2
    {0x7e000100, 0, 9, 256},             // VOP1
    {0x7c000100, 0, 17, 256},            // VOPC
    {0xd4000000, 0x00000100, 16, 1024},  // VOP3
    {0xd4000000, 0, 16, 1024},           //
    {0xcc004000, 0x18000000, 16, 128},   // VOP3P
    {0xd8000000, 0, 18, 256},            // DS
    {0xd8020000, 0, 18, 32},             // DS, for the global wave sync
    {0xdc000000, 0x007d0000, 18, 128},   // FLAT
    {0xdc004000, 0, 18, 128},            // SCRATCH
    {0xdc008000, 0, 18, 128},            // GLOBAL
    {0xdc018000, 0, 18, 128},            // GLOBAL, returning
    {0xe0000000, 0, 18, 256},            // MUBUF
    {0xe0002000, 0, 18, 256},            // MUBUF, indexed
    {0xf0000100, 0, 18, 128},            // MIMG
};

// What docs/software-gpu-instructions.md lists as not implemented.
constexpr const char* kLeftOut =
    // Graphics.
    "^v_interp|^v_mullit|^exp$|^image_(sample|gather4)_(.*_)?(b|c|cd|cl|o)(_|$)|^image_gather4h|"
    "_pck|^image_get_lod|^image_msaa|^image_bvh|^s_endpgm_ordered|"
    // Buffers other than scratch, and image atomics.
    "^buffer_(atomic|wbinvl1)|^tbuffer|^s_buffer_load|^image_atomic|_format_d16_hi|"
    // Debuggers and trap handlers.
    "^s_(atc_probe|cbranch_cdbg|code_end|endpgm_saved|rfe|sendmsghalt|sethalt|setkill|ttracedata)|"
    "^s_version|^v_(clrexcp|pipeflush|illegal)|"
    // The compiler emits none of these for HIP.
    "_addtid|^ds_(append|consume|condxchg|gws_sema|nop|ordered|wrap|wrxchg2)|^s_subvector|"
    "movrelsd_2|^v_swaprel|^v_mqsad_u32";

template <class Visit>
void forEachOpcode(Visit visit) {
  for (const Encoding& encoding : kEncodings) {
    for (U32 opcode = 0; opcode < encoding.opcodes; ++opcode) {
      const U32 words[] = {encoding.first | opcode << encoding.opcodeShift, encoding.second};
      const auto address = reinterpret_cast<U64>(words);
      try {
        visit(disassemble(address, address + sizeof words));
      } catch (const Fault&) {
        continue;  // The opcode is unassigned, or the instruction was refused.
      }
    }
  }
}

void checkRefused(const std::string& source, const char* expected) {
  std::vector<U32> unused;
  const auto fault = TestGpu().tryRun({source}, unused).fault;
  REQUIRE(fault);
  CHECK(fault->kind() == FaultKind::kUnsupported);
  CHECK_THAT(fault->what(), Catch::Matchers::ContainsSubstring(expected));
}

}  // namespace

// The disassembler's text is not a stable interface, so this runs against the installed version.
TEST_CASE("Every gfx1030 opcode decodes, apart from those documented as left out") {
  std::set<std::string> seen, decoded;
  forEachOpcode([&](const Disassembly& disassembly) {
    const std::string mnemonic(Syntax(disassembly).mnemonic());
    seen.insert(mnemonic);
    decode(disassembly);
    decoded.insert(mnemonic);
  });
  const std::regex leftOut(kLeftOut);
  std::string missing;
  for (const std::string& mnemonic : seen) {
    if (!decoded.contains(mnemonic) && !std::regex_search(mnemonic, leftOut))
      missing += mnemonic + " ";
  }
  INFO(missing);
  CHECK(missing.empty());
  CHECK(decoded.size() > 900);
}

TEST_CASE("What is not implemented is refused by name") {
  checkRefused("v_mullit_f32 v0, v0, v0, v0",
               "kernel specimen: unsupported instruction v_mullit_f32");
  checkRefused("s_mov_b32 s0, ttmp3", "unsupported operand ttmp3 in `s_mov_b32 s0, ttmp3`");
  checkRefused("v_add_f32 v0, v0, v0 mul:2", "unsupported modifier mul:2");
  checkRefused("ds_write_b32 v0, v0 gds", "unsupported modifier gds");
  checkRefused("v_cvt_i32_f32 v0, v0 clamp", "unsupported modifier clamp");
  checkRefused("image_load v0, v[0:2], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA", "IMG_2D_MSAA");
  checkRefused("s_getreg_b32 s0, hwreg(HW_REG_TRAPSTS)", "HW_REG_TRAPSTS");
  checkRefused("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 9, 1), 0", "unsupported mode IEEE=0");
  checkRefused("s_mov_b32 s1, 0; buffer_load_dword v0, off, s[0:3], 0",
               "unsupported buffer descriptor");
  checkRefused("v_mov_b32 v1, 4; buffer_load_format_x v0, v[0:1], s[0:3], 0 idxen offen",
               "unsupported byte offset");
  checkRefused(".long 0xffffffff", "0xffffffff starts no gfx1030 instruction");
}

TEST_CASE("An unsupported instruction that is never reached does no harm") {
  CHECK(runWave("s_branch over; v_mullit_f32 v0, v0, v0, v0; over: v_mov_b32 v2, 1")[0] == 1);
}

}  // namespace softgpu::isa::test
