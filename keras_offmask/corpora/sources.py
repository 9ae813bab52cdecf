"""Where each public file comes from, pinned by commit and SHA-256."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Source:
    """Files in one folder of a GitHub repository."""

    repository: str
    commit: str
    sha256: dict[str, str]
    folder: str = ""
    # Set where the files are published inside an archive, which the user has to unpack.
    archive: str | None = None
    # The subfolder of the data folder that holds the files, unless it is named after the source.
    kept_in: str | None = None


SOURCES = {
    "olid": Source(
        repository="idontflow/OLID",
        commit="66fa62b22d57965986884d6b1491da2aed452f07",
        sha256={
            "labels-levela.csv": (
                "81e61a1d5eff67b048d8ae3fd8b5a6bcc7259c7e05a2ddfd1ca62d77f3e48626"
            ),
            "labels-levelb.csv": (
                "aba4e0734de45c741020cae84f4496c29bc78efcf3f89aecd358baf2a22dda6f"
            ),
            "labels-levelc.csv": (
                "8a25b14823b451ebd3565c3a04f2a51c70394f8a35cac2a8748fee76f2186d7c"
            ),
            "olid-training-v1.0.tsv": (
                "907e186e75876f1a77aeff72c97c988bdcd533493926567f7206da6f82f45ae9"
            ),
            "testset-levela.tsv": (
                "6ba3269424e3373fc8bb9fc05c884a4545c7699c8a1386bbf5b282478af238a9"
            ),
            "testset-levelb.tsv": (
                "7167f57e53b72659aebbb35aa2387174c5f64bd47cf3073742d7b0a5c731fd9b"
            ),
            "testset-levelc.tsv": (
                "f73f5db4c742486e1a2ad6dc1c72477120a21031ccc36204216b8b8dcc655be1"
            ),
        },
    ),
    "offenseval2020_texts": Source(
        repository="cozek/OffensEval2020-code",
        commit="874b86f14112326c9ba09965174142bdb0acdfb0",
        folder="data/test_data",
        kept_in="offenseval2020_en",
        sha256={
            "test_a_tweets.tsv": (
                "ae60a2a7d493fb27271b462b472d6ef60d61551aa89ce5dcff41258bd45823ea"
            ),
            "test_b_tweets.tsv": (
                "cfe931716cca6de6b797b26a9017a18108e7ca4eabd67edd7acfa1de17a2510d"
            ),
            "test_c_tweets.tsv": (
                "f1101cbbbcded2a9210877530758f4f6e12a81741b7d37262286e9b38d47bd40"
            ),
        },
    ),
    "offenseval2020_labels": Source(
        repository="shaoncsecu/JAK-OffensEval",
        commit="3ec8cc38dc930184cd7177afc5c041d28984cd48",
        folder="data/gold_labels",
        kept_in="offenseval2020_en",
        sha256={
            "englishA-goldlabels.csv": (
                "1c5de13022a8ff6dff2c513efe144f7267ce9df9cf6edef1ef62dcd138f23658"
            ),
            "englishB-goldlabels.csv": (
                "2945430987df1ea2173ebb7ab6ecfe253b4801f250913125e75fa9016ba06af6"
            ),
            "englishC-goldlabels.csv": (
                "90e92417b4fd749325d83584b92119cedd608a28a95e7fbb4c30ba8910973a46"
            ),
        },
    ),
    "hateval": Source(
        repository="cardiffnlp/tweeteval",
        commit="4fbd22cd78421f05b1ecdb4fc5725bc7a7bd8f66",
        folder="datasets/hate",
        sha256={
            "train_labels.txt": (
                "4e8fde025a453a25c94632794254131dedeac4e57228ad64157c41571cc88f71"
            ),
            "train_text.txt": "6572bb3a42143128a5dfa99af8debeb0668e637c34b2d1e3140dac47316fe2c2",
        },
    ),
    "trac1": Source(
        repository="kmi-linguistics/trac-1",
        commit="cc0ec40468e2bbe9549c30ee8d016424479cd9bf",
        folder="english",
        sha256={
            "agr_en_dev.csv": "c1aa30260f227a08db31c5ba1a8ea182670f13b3cdf16b94941685a510a3364c",
            "agr_en_train.csv": (
                "3438d44fdc1df17fa9cf20bf0330f3e266483eb2a8c24d79631b5355a1143dac"
            ),
        },
    ),
    "parsoffensive": Source(
        repository="golnaz76gh/pars-offensive-dataset",
        commit="23352e29bde40ff107ae42c501f00b249f68b32e",
        sha256={
            "ParsOffensive.xlsx": (
                "d5e6007ba4426b0f5e18b4c78e5156bbc2df782d0b756780ac63ef60748165c3"
            ),
        },
    ),
    "pars_off": Source(
        repository="KamyarDarvishi/Pars-OFF",
        commit="b9bf56663dd12d4d31f350510dd6cbf55d04d2a9",
        archive="Pars-OFF Dataset.rar",
        folder="Pars-OFF Dataset/Pars-OFF",
        sha256={
            "Pars-OFF_levela_test.csv": (
                "fb6002b0ff3c8d6c0ab869a11f93e01d6bb6e3a6346edf489fc72973cd4f0dd9"
            ),
            "Pars-OFF_levela_train.csv": (
                "41868277c675abbfb17722511cbfe01b9d69b0d39ce50a80ce2cdcd14845953a"
            ),
            "Pars-OFF_levelb_test.csv": (
                "e1464687fffd060d2c96b8b050fa2ca830095a6fa7d5a8919f1073f7b1e1e672"
            ),
            "Pars-OFF_levelb_train.csv": (
                "2ae6d606fecebbba4bd538a1971b7bf3e85fe8c17f635a0ceeeff1f1764d1065"
            ),
            "Pars-OFF_levelc_test.csv": (
                "fbd86af01e8e5a397e32c43e89470e0a8a153b0191c78e7d0f5471333e32ed97"
            ),
            "Pars-OFF_levelc_train.csv": (
                "ac30329d9a1f2fd27d9d571a7a32a67c6e4e44c189bd4c9c9e9239f7e0e817a7"
            ),
        },
    ),
    "persian_swear_words": Source(
        repository="amirshnll/Persian-Swear-Words",
        commit="0af4b1aa48ce08b5efafd138fc4557232d6a721d",
        sha256={
            "data.json": "5e3a92253d5c32019d022afe616af55d4cc1ed61555652f4eaef72a22292b7a5",
        },
    ),
}
