foreach(function tex2DLayered tex2Dgather)
  hip_cts_add_probe(TEST TextureTest NAME ${function}_pointer SOURCE fetch/pointer_probe.cc
    DEFINITIONS FUNCTION=${function} LIBRARIES hip_cts::texture_judge)
endforeach()
hip_cts_add_probe(TEST TextureTest NAME fetch_signed_char SOURCE fetch/signed_char_probe.cc
  LIBRARIES hip_cts::texture_judge)
